/**
 * Sampling every draw of a long history is too slow, and a normal approximation is wrong wherever rare large prizes
 * matter. So results are split by size: those that would move the total much are sampled, and the small ones are
 * summed with a normal approximation.
 */

import { sum } from "../lists.ts";
import type { Chance, Distribution } from "./distribution.ts";

/** `count` independent draws with the same prizes and the same stake. */
export interface Draws {
  readonly prizes: Distribution;
  readonly stake: number;
  readonly count: number;
}

export interface LargeResults {
  readonly count: number;
  /** What one draw may add to the mean, in money. The chances add up to less than 1, and the rest adds nothing. */
  readonly excess: Distribution;
}

export interface SplitBySize {
  readonly large: readonly LargeResults[];
  /** Of the net result, if no large one comes. */
  readonly mean: number;
  readonly deviation: number;
}

/** With the deviation this many times any one result, skew and ties together move a share by under 0.7 points. */
const SMOOTH = 40;
/** The most work in one rerun, in draws. It allows about a thousand large results, whose sum is near normal itself. */
const BUDGET = 12_000;
/** Skipping ahead to the next rare result costs about this many draws. */
export const DRAWS_PER_SKIP = 12;
const BANDS_PER_DOUBLING = 8;

function likeliest(prizes: Distribution): Chance {
  return prizes.reduce((best, prize) => (prize.chance > best.chance ? prize : best));
}

/** Results are banded by size, which spares sorting millions of them. */
function bandOf(dollars: number): number {
  return Math.ceil(BANDS_PER_DOUBLING * Math.log2(Math.abs(dollars)));
}

/** The highest band that is left to the normal approximation. */
function lastSmoothBand(groups: Iterable<Draws>): number {
  const bands = new Map<number, { variance: number; work: number }>();
  for (const { prizes, stake, count } of groups) {
    const usual = likeliest(prizes).multiplier;
    for (const { multiplier, chance } of prizes) {
      if (multiplier === usual) continue;
      const dollars = stake * (multiplier - usual);
      const band = bands.get(bandOf(dollars)) ?? { variance: 0, work: 0 };
      band.variance += count * chance * (1 - chance) * dollars ** 2;
      band.work += count * Math.min(1, DRAWS_PER_SKIP * chance);
      bands.set(bandOf(dollars), band);
    }
  }
  let work = sum([...bands.values()].map((band) => band.work));
  let variance = 0;
  let last = -Infinity;
  for (const [index, band] of [...bands].sort(([a], [b]) => a - b)) {
    variance += band.variance;
    if (work > BUDGET || Math.sqrt(variance) >= SMOOTH * 2 ** (index / BANDS_PER_DOUBLING)) last = index;
    work -= band.work;
  }
  return last;
}

export function splitBySize(groups: Iterable<Draws>): SplitBySize {
  const smoothBand = lastSmoothBand(groups);
  const sampled: LargeResults[] = [];
  let mean = 0;
  let variance = 0;
  for (const { prizes, stake, count } of groups) {
    const usual = likeliest(prizes).multiplier;
    const large: Chance[] = [];
    // Moments of the small results, measured from the likeliest so that a lone one has exactly none.
    let [weight, first, second] = [0, 0, 0];
    for (const prize of prizes) {
      const dollars = stake * (prize.multiplier - usual);
      if (dollars !== 0 && bandOf(dollars) > smoothBand) {
        large.push(prize);
        continue;
      }
      weight += prize.chance;
      first += prize.chance * dollars;
      second += prize.chance * dollars ** 2;
    }
    const shift = first / weight;
    mean += count * (stake * (usual - 1) + shift);
    variance += count * (second - first * shift);
    const excess = large.map(({ multiplier, chance }) => ({
      multiplier: stake * (multiplier - usual) - shift,
      chance,
    }));
    if (excess.length > 0) sampled.push({ count, excess });
  }
  return { large: sampled, mean, deviation: Math.sqrt(Math.max(0, variance)) };
}
