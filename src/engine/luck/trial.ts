/** A result, per unit staked, and how likely it is. */
export interface Chance {
  readonly multiplier: number;
  readonly chance: number;
}

/** What was fixed before a draw was made. Trials of one kind share one object. */
export interface TrialOdds {
  readonly prizes: readonly Chance[];
  readonly winChance: number;
  readonly bigChance: number;
}

/** One draw whose prizes and chances were known beforehand: a whole bet, or one step of it. */
export interface Trial {
  readonly odds: TrialOdds;
  /** What the player had riding on it, in stakes of the bet. */
  readonly stake: number;
  readonly multiplier: number;
  readonly won: boolean;
  readonly big: boolean;
}

/** A bet's trials, in the order played. */
export interface TriedBet {
  readonly trials: readonly Trial[];
  /** The bet's stake in dollars, where it is known. */
  readonly value: number | undefined;
}

const BIG_PRIZE = 10;

/** A step's multiplier is a quotient, which may fall a hair short of the whole number that it stands for. */
export function isBig(multiplier: number): boolean {
  return multiplier >= BIG_PRIZE - 1e-9;
}
