import { InputError } from "../errors.ts";
import type { SeedPair } from "../fairness/blocks.ts";
import { type NonceSource, streamsOf } from "../fairness/kernel/nonce-blocks.ts";
import { type GameId, getGame } from "../games/registry.ts";

const MAX_RANGE = 100_000_000;
export const MAX_ROWS = 100_000;

/** Both ends included. */
export interface NonceRange {
  readonly from: number;
  readonly to: number;
}

/** A bet matches if it passes every part that is given. */
export interface Filter {
  /** The least headline number. */
  readonly min?: number | undefined;
  /** What the player saw: a headline number, or some of the game's recognisable list. */
  readonly seen?: number | readonly (number | string)[] | undefined;
}

export interface ReplayJob extends SeedPair, NonceRange, Filter {
  readonly game: GameId;
  readonly options: object;
  /** A play to settle on every nonce. Its game must list prizes for it. */
  readonly choices?: object | undefined;
}

export function lengthOf({ from, to }: NonceRange): number {
  return to - from + 1;
}

export function checkRange(range: NonceRange): NonceRange {
  if (range.to < range.from) throw new InputError("to", "range-reversed");
  // People count "up to 100 million" from 0, which is one nonce more.
  if (range.to - range.from > MAX_RANGE) throw new InputError("to", "range-too-long", MAX_RANGE);
  return range;
}

/** The outcome of any nonce of the job, by the game's one rule. */
export function betsOf(job: ReplayJob, source?: NonceSource): (nonce: number) => object {
  const game = getGame(job.game);
  const streamAt = streamsOf(job, source);
  return (nonce) => game.draw(streamAt(nonce), job.options);
}

/** What the job's play pays on an outcome. Undefined with no play, and in a game whose outcome says it. */
export function paidOn({ game, choices, options }: ReplayJob, outcome: object): number | undefined {
  return choices && Object.keys(choices).length > 0
    ? getGame(game).settle(outcome, choices, options).multiplier
    : undefined;
}

/** A bet that returns less than its stake. */
export function isLoss(multiplier: number): boolean {
  return multiplier < 1;
}
