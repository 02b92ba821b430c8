/** What the slots' tests work their returns out with, apart from the code under test. */

import { wordFor } from "../../fairness/stream.fixtures.ts";
import { product, total } from "../test-game.fixtures.ts";
import { bestRun } from "./paylines.ts";

/** The average pay of one line, given each reel's [symbol, chance] pairs. */
export function averageLine(reels, pays, wildFactor) {
  return total(
    product(reels).map((cells) => {
      const run = bestRun(
        cells.map(([symbol]) => symbol),
        pays,
        wildFactor,
      );
      return run ? run.pay * cells.reduce((p, [, chance]) => p * chance, 1) : 0;
    }),
  );
}

/** The chance of each count of successes, given each trial's chance. */
export function countChances(trials) {
  return trials.reduce(
    (counts, p) => counts.concat(0).map((chance, n) => chance * (1 - p) + (counts[n - 1] ?? 0) * p),
    [1],
  );
}

export const wordsForStops = (...positions) =>
  positions.map((stop, reel) => wordFor(stop, reel === 4 ? 41 : 30));
