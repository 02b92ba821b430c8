import { sum } from "../lists.ts";
import { multiplierAt } from "./sampling.ts";
import type { LargeResults } from "./split-by-size.ts";
import { DRAWS_PER_SKIP } from "./split-by-size.ts";

/** A share of this many reruns has a standard error of at most a quarter of a point. */
export const RERUNS = 40_000;

/** One for each value of a random number's first byte. */
const SLOTS = 256;

/** For common results: one random number per draw, looked up in a table so that there is hardly a branch to mispredict. */
function drawEach(group: LargeResults, totals: Float64Array, random: () => number): void {
  // NaN marks a slot in which one result ends and another begins.
  const table = new Float64Array(SLOTS);
  let end = 0;
  for (const { multiplier: dollars, chance } of group.excess) {
    table.fill(dollars, end > 0 ? Math.floor(end) + 1 : 0, Math.floor(end + chance * SLOTS));
    end += chance * SLOTS;
    table[Math.floor(end)] = Number.NaN;
  }
  for (let draw = 0; draw < group.count; draw++) {
    // Xorshift, written out here: a call to `random` for each draw would take most of the time.
    let bits = (random() * 2 ** 32) | 1;
    for (let rerun = 0; rerun < RERUNS; rerun++) {
      bits ^= bits << 13;
      bits ^= bits >>> 17;
      bits ^= bits << 5;
      const dollars = table[bits >>> 24] as number;
      (totals[rerun] as number) += Number.isNaN(dollars)
        ? multiplierAt(group.excess, (bits >>> 0) / 2 ** 32)
        : dollars;
    }
  }
}

/** For rare results: the draws of all reruns stand in a row, and the gaps between those results are geometric. */
function skipAhead(group: LargeResults, chance: number, totals: Float64Array, random: () => number): void {
  const perTrial = Math.log1p(-chance);
  const gap = (): number => Math.floor(Math.log(1 - random()) / perTrial);
  for (let draw = gap(); draw < RERUNS * group.count; draw += 1 + gap()) {
    (totals[Math.floor(draw / group.count)] as number) += multiplierAt(group.excess, random() * chance);
  }
}

/** What the large results add up to in each rerun. */
export function sampleLargeResults(groups: readonly LargeResults[], random: () => number): Float64Array {
  const totals = new Float64Array(RERUNS);
  for (const group of groups) {
    const chance = sum(group.excess.map((result) => result.chance));
    if (chance * DRAWS_PER_SKIP >= 1) drawEach(group, totals, random);
    else if (chance > 0) skipAhead(group, chance, totals, random);
  }
  return totals;
}
