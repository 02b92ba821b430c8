/** How the net result of many independent draws is spread. */

import { RERUNS, sampleLargeResults } from "./sample-large-results.ts";
import { normalDraw, seededRandom } from "./sampling.ts";
import type { Draws } from "./split-by-size.ts";
import { splitBySize } from "./split-by-size.ts";

const SEED = 584_500;

export interface SumOfDraws {
  /** The net result of each rerun, ascending. */
  readonly endings: Float64Array;
  /** The chance of ending more than `margin` above `net` or, with a `side` of −1, below it. */
  chanceBeyond(net: number, side: 1 | -1, margin: number): number;
}

/** The standard normal distribution function, to within 0.0002. */
function normalBelow(z: number): number {
  return (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (z + 0.044715 * z ** 3))) / 2;
}

/** `draws` is gone through twice. */
export function sumOfDraws(draws: Iterable<Draws>): SumOfDraws {
  const random = seededRandom(SEED);
  const { large, mean, deviation } = splitBySize(draws);
  const centres = sampleLargeResults(large, random).map((excess) => mean + excess);
  return {
    endings: centres.map((centre) => centre + deviation * normalDraw(random)).sort(),
    chanceBeyond: (net, side, margin) =>
      centres.reduce((total, centre) => {
        const lead = side * (centre - net) - margin;
        return total + (deviation > 0 ? normalBelow(lead / deviation) : Number(lead > 0));
      }, 0) / RERUNS,
  };
}
