import type { TableRow } from "../fairness/stream.ts";
import { sum } from "../lists.ts";

export interface Prize {
  readonly multiplier: number;
  readonly chance: number;
}

/** The share of stakes that comes back. The two ends differ where it depends on the player's choices. */
export interface Rtp {
  readonly low: number;
  readonly high: number;
}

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

export function rtpOf(...returns: number[]): Rtp {
  return { low: Math.min(...returns), high: Math.max(...returns) };
}

export function expectedReturn(prizes: readonly Prize[]): number {
  return sum(prizes.map(({ multiplier, chance }) => multiplier * chance));
}

/** One prize per multiplier, ascending. */
export function mergePrizes(prizes: readonly Prize[]): Prize[] {
  const chances = new Map<number, number>();
  for (const { multiplier, chance } of prizes)
    chances.set(multiplier, (chances.get(multiplier) ?? 0) + chance);
  return Array.from(chances, ([multiplier, chance]) => ({ multiplier, chance })).sort(
    (a, b) => a.multiplier - b.multiplier,
  );
}

/** The prizes of two independent draws whose multipliers `combine` into one. */
export function combinePrizes(
  first: readonly Prize[],
  second: readonly Prize[],
  combine: (a: number, b: number) => number,
): Prize[] {
  return mergePrizes(
    first.flatMap((a) =>
      second.map((b) => ({ multiplier: combine(a.multiplier, b.multiplier), chance: a.chance * b.chance })),
    ),
  );
}

export function prizesOfTable(rows: readonly TableRow[]): Prize[] {
  return rows.map(({ upTo, multiplier }, index) => ({
    multiplier,
    chance: upTo - (rows[index - 1]?.upTo ?? 0),
  }));
}

/** A table from its rows as the operator lists them: the highest float of each, and what it pays. */
export function payTable(...rows: readonly (readonly [upTo: number, multiplier: number])[]): TableRow[] {
  return rows.map(([upTo, multiplier]) => ({ upTo, multiplier }));
}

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

/** The `rtp` and `odds` of a game in which the player has no say once the options are set. */
export function fromPrizes<Options>(prizes: (options: Options) => readonly Prize[]): {
  rtp(options: Options): Rtp;
  odds(options: Options): Odds;
} {
  return {
    rtp: (options) => rtpOf(expectedReturn(prizes(options))),
    odds: (options) => oddsOf(prizes(options)),
  };
}

/** A game played step by step: step n's prize, were the player to stop there. The RTP spans them all. */
export function rtpOfLadder(steps: readonly Prize[]): Rtp {
  return rtpOf(...steps.map(({ multiplier, chance }) => multiplier * chance));
}
