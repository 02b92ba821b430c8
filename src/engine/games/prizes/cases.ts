/** Source: the operator's calculator. One float, looked up in the difficulty's table. */

import { defineGame, multiplierOf } from "../../model/game.ts";
import { fromPrizes, type Prize, prizesOfTable } from "../../model/odds.ts";
import { DIFFICULTY, type Difficulty } from "../../model/options.ts";
import { CASES_TABLES } from "./cases.table.ts";

export function casesPrizes({ difficulty }: { difficulty: Difficulty }): Prize[] {
  return prizesOfTable(CASES_TABLES[difficulty]);
}

export const cases = defineGame({
  id: "cases",
  options: { difficulty: DIFFICULTY },
  play: (stream, { difficulty }) => ({ multiplier: stream.lookUp(CASES_TABLES[difficulty]).multiplier }),
  headline: multiplierOf,
  ...fromPrizes(casesPrizes),
});
