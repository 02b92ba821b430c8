import type { Prize } from "./prizes.ts";
import { mergePrizes } from "./prizes.ts";

/** How a game's headline number is distributed, for the replay's histogram and its filters. */
export interface Odds {
  /** Where each bar of a histogram starts, ascending. */
  readonly edges: readonly number[];
  /** Whether each bar holds one value, its edge. */
  readonly discrete: boolean;
  /** The chance of a headline number of `value` or more. */
  atLeast(value: number): number;
}

/** Bars for multipliers too varied to have one each. */
export const MULTIPLIER_EDGES: readonly number[] = [0, 0.25, 0.5, 1, 1.5, 2, 3, 5, 10, 25, 100, 1000];
const MAX_DISCRETE_BARS = 25;

export function oddsOf(prizes: readonly Prize[]): Odds {
  const merged = mergePrizes(prizes);
  const discrete = merged.length <= MAX_DISCRETE_BARS;
  return {
    edges: discrete ? merged.map((prize) => prize.multiplier) : MULTIPLIER_EDGES,
    discrete,
    atLeast: (value) =>
      merged.reduce((total, prize) => total + (prize.multiplier >= value ? prize.chance : 0), 0),
  };
}
