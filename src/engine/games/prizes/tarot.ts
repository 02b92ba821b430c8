/** Source: the operator's calculator. A minor, a major and a minor card; the bet pays their product. */

import type { Stream } from "../../fairness/stream.ts";
import { keysOf } from "../../lists.ts";
import { defineGame } from "../../model/game.ts";
import { prizesOfTable } from "../../model/look-up.ts";
import type { Difficulty } from "../../model/options.ts";
import { DIFFICULTY } from "../../model/options.ts";
import { prizeRow } from "../../model/pay-table.ts";
import { combinePrizes, multiplierOf } from "../../model/prizes.ts";
import { fixedPrizes } from "../../model/wager.ts";
import { MAJOR_TABLES, MINOR_TABLES } from "./tarot.table.ts";

const TABLES = { minor: MINOR_TABLES, major: MAJOR_TABLES };
/** Left to right. */
export const ARCANA = ["minor", "major", "minor"] as const;

/** A product has at most four decimals; rounding to them only removes binary noise. */
function multiply(a: number, b: number): number {
  return Math.round(a * b * 1e4) / 1e4;
}

export const tarot = defineGame(
  {
    id: "tarot",
    checkedAgainst: "calculator",
    options: { difficulty: DIFFICULTY },
    draw(stream: Stream, { difficulty }: { difficulty: Difficulty }) {
      const multipliers = ARCANA.map((arcana) => stream.lookUp(TABLES[arcana][difficulty]).multiplier);
      const multiplier = multipliers.reduce(multiply);
      stream.trace?.conclude(`${multipliers.join(" × ")} = ${multiplier}`);
      return { multipliers, multiplier };
    },
    headline: multiplierOf,
  },
  fixedPrizes<{ difficulty: Difficulty }, { multipliers: readonly number[] }>({
    prizes: ({ difficulty }) =>
      combinePrizes(
        ARCANA.map((arcana) => prizesOfTable(TABLES[arcana][difficulty])),
        multiply,
      ),
    payout: ({ multipliers }) => ({ multiplier: multipliers.reduce(multiply), evidence: "published" }),
    payTable: ({ multipliers }, { difficulty }) => ({
      by: "cards",
      rows: keysOf(TABLES).flatMap((arcana) => {
        const drawn = multipliers.filter((_, place) => ARCANA[place] === arcana);
        return prizesOfTable(TABLES[arcana][difficulty]).map((prize) =>
          prizeRow(prize, drawn.includes(prize.multiplier), arcana),
        );
      }),
    }),
  }),
);
