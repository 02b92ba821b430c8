/** Source: the operator's calculator. One float, looked up in the difficulty's table. */

import { InputError } from "../../errors.ts";
import { defineGame } from "../../model/game.ts";
import { prizesOfTable } from "../../model/look-up.ts";
import type { Difficulty } from "../../model/options.ts";
import { DIFFICULTY } from "../../model/options.ts";
import { multiplierOf } from "../../model/prizes.ts";
import { fixedPrizes } from "../../model/wager.ts";
import { CASES_TABLES } from "./cases.table.ts";

export const cases = defineGame(
  {
    id: "cases",
    checkedAgainst: "calculator",
    options: { difficulty: DIFFICULTY },
    draw: (stream, { difficulty }) => ({ multiplier: stream.lookUp(CASES_TABLES[difficulty]).multiplier }),
    headline: multiplierOf,
  },
  fixedPrizes<{ difficulty: Difficulty }, { multiplier: number }>({
    prizes: ({ difficulty }) => prizesOfTable(CASES_TABLES[difficulty]),
    payout({ multiplier }, { difficulty }) {
      // Only a record can show a prize that no case has.
      if (!CASES_TABLES[difficulty].some((row) => row.multiplier === multiplier)) {
        throw new InputError("multiplier", "unknown-item", String(multiplier));
      }
      return { multiplier, evidence: "published" };
    },
  }),
);
