/** The one type for "what can happen, and how likely it is", and its arithmetic. */

export interface Chance {
  /**
   * What comes back for each unit staked at the start, so the net result is this less 1. It is negative where more
   * than that unit can be lost: a Blackjack round that loses four opening bets is −3.
   */
  readonly multiplier: number;
  readonly chance: number;
}

/** Results that exclude each other. `Result` may say more of each, as a prize says what evidence it rests on. */
export type Distribution<Result extends Chance = Chance> = readonly Result[];

/** The chance of a value or more. It stands for a distribution of too many results to list, such as Limbo's. */
export type Tail = (value: number) => number;

export function meanOf(distribution: Distribution): number {
  return distribution.reduce((total, { multiplier, chance }) => total + multiplier * chance, 0);
}

export function varianceOf(distribution: Distribution): number {
  const mean = meanOf(distribution);
  return distribution.reduce((total, { multiplier, chance }) => total + (multiplier - mean) ** 2 * chance, 0);
}

export function chanceThat(distribution: Distribution, holds: (multiplier: number) => boolean): number {
  return distribution.reduce((total, { multiplier, chance }) => total + (holds(multiplier) ? chance : 0), 0);
}

export function tailOf(distribution: Distribution): Tail {
  return (value) => chanceThat(distribution, (multiplier) => multiplier >= value);
}

/** Makes one result of two. Its `multiplier` and `chance` are given, and this adds whatever else results carry. */
export type Join<Result> = (multiplier: number, chance: number, a: Result, b: Result) => Result;

export const joinChances: Join<Chance> = (multiplier, chance) => ({ multiplier, chance });

/** One result for each multiplier, ascending. */
export function merge<Result extends Chance>(
  distribution: Distribution<Result>,
  join: Join<Result>,
): Result[] {
  const merged = new Map<number, Result>();
  for (const result of distribution) {
    const { multiplier, chance } = result;
    const known = merged.get(multiplier);
    merged.set(multiplier, join(multiplier, chance + (known?.chance ?? 0), result, known ?? result));
  }
  return [...merged.values()].sort((a, b) => a.multiplier - b.multiplier);
}

/** The distribution of independent draws whose multipliers `operation` makes into one. */
export function combine<Result extends Chance>(
  draws: readonly Distribution<Result>[],
  operation: (a: number, b: number) => number,
  join: Join<Result>,
): Result[] {
  const pairsOf = (first: Result[], second: Result[]): Result[] =>
    first.flatMap((a) =>
      second.map((b) => join(operation(a.multiplier, b.multiplier), a.chance * b.chance, a, b)),
    );
  return draws
    .map((draw) => merge(draw, join))
    .reduce((first, second) => merge(pairsOf(first, second), join));
}

/** The same results, each `factor` times as likely. */
export function scaled(distribution: Distribution, factor: number): Chance[] {
  return distribution.map(({ multiplier, chance }) => ({ multiplier, chance: chance * factor }));
}

/** One result for each band of multipliers, at that band's average, so that the mean is kept. */
export function mergeIntoBands(distribution: Distribution, bandOf: (multiplier: number) => number): Chance[] {
  const bands = new Map<number, { chance: number; total: number }>();
  for (const { multiplier, chance } of distribution) {
    const band = bands.get(bandOf(multiplier)) ?? { chance: 0, total: 0 };
    band.chance += chance;
    band.total += chance * multiplier;
    bands.set(bandOf(multiplier), band);
  }
  return [...bands.values()]
    .filter(({ chance }) => chance > 0)
    .map(({ chance, total }) => ({ multiplier: total / chance, chance }))
    .sort((a, b) => a.multiplier - b.multiplier);
}
