/**
 * Replaying every trial is too slow, and a bell curve is wrong wherever rare large prizes matter. So each trial is
 * split: the results that would move the total a lot are replayed, and only the dust goes into a bell curve.
 */

import { sum } from "../lists.ts";
import type { Chance } from "./trial.ts";

/** `count` trials with the same odds and the same stake in dollars. */
export interface TrialGroup {
  readonly prizes: readonly Chance[];
  readonly stake: number;
  readonly count: number;
}

/** What one of `count` trials adds, in dollars, beyond the bell curve's mean. Together the chances stay below 1. */
export interface Jumps {
  readonly count: number;
  readonly jumps: readonly { readonly dollars: number; readonly chance: number }[];
}

export interface SplitTrials {
  readonly replayed: readonly Jumps[];
  /** Of the net result, with no jump. */
  readonly mean: number;
  readonly deviation: number;
}

/** With the deviation this many times any one result, skew and ties together move a share by under 0.7 points. */
const SMOOTH = 40;
/** The most work in one replay, in coin flips. It affords about a thousand jumps, which smooth the rest as well. */
const BUDGET = 12_000;
/** Skipping ahead to the next rare result costs about this many flips. */
export const FLIPS_PER_SKIP = 12;
const BANDS_PER_DOUBLING = 8;

function likeliest(prizes: readonly Chance[]): Chance {
  return prizes.reduce((best, prize) => (prize.chance > best.chance ? prize : best));
}

/** Results are banded by size, which spares sorting millions of them. */
function bandOf(dollars: number): number {
  return Math.ceil(BANDS_PER_DOUBLING * Math.log2(Math.abs(dollars)));
}

/** The highest band that is left to the bell curve. */
function lastSmoothBand(groups: readonly TrialGroup[]): number {
  const bands = new Map<number, { variance: number; flips: number }>();
  for (const { prizes, stake, count } of groups) {
    const usual = likeliest(prizes).multiplier;
    for (const { multiplier, chance } of prizes) {
      if (multiplier === usual) continue;
      const dollars = stake * (multiplier - usual);
      const band = bands.get(bandOf(dollars)) ?? { variance: 0, flips: 0 };
      band.variance += count * chance * (1 - chance) * dollars ** 2;
      band.flips += count * Math.min(1, FLIPS_PER_SKIP * chance);
      bands.set(bandOf(dollars), band);
    }
  }
  let flips = sum([...bands.values()].map((band) => band.flips));
  let variance = 0;
  let last = -Infinity;
  for (const [index, band] of [...bands].sort(([a], [b]) => a - b)) {
    variance += band.variance;
    if (flips > BUDGET || Math.sqrt(variance) >= SMOOTH * 2 ** (index / BANDS_PER_DOUBLING)) last = index;
    flips -= band.flips;
  }
  return last;
}

export function splitTrials(groups: readonly TrialGroup[]): SplitTrials {
  const smoothBand = lastSmoothBand(groups);
  const replayed: Jumps[] = [];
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
    const jumps = large.map(({ multiplier, chance }) => ({
      dollars: stake * (multiplier - usual) - shift,
      chance,
    }));
    if (jumps.length > 0) replayed.push({ count, jumps });
  }
  return { replayed, mean, deviation: Math.sqrt(Math.max(0, variance)) };
}
