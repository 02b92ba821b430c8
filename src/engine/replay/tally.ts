/** What a stretch of nonces held. Neighbouring tallies join exactly, however a range was split. */

import type { Droughts } from "./droughts.ts";
import { DroughtCounter, joinDroughts } from "./droughts.ts";
import { MAX_ROWS } from "./job.ts";

export const BEST_KEPT = 5;

export interface Scored {
  readonly nonce: number;
  readonly headline: number;
}

/** Its own droughts are those without a match. */
export interface Tally extends Droughts {
  readonly matches: number;
  /** The first matching nonces, in order. */
  readonly rows: readonly number[];
  /** The highest headline numbers, matching or not; among equals, the earliest. */
  readonly best: readonly Scored[];
  readonly histogram: readonly number[];
  /** With a play: the sum of its multipliers, and its runs of losses. */
  readonly returned: number;
  readonly losses: Droughts;
}

export function emptyTally(from: number): Tally {
  const none = new DroughtCounter(from).after(0);
  return { ...none, matches: 0, rows: [], best: [], histogram: [], returned: 0, losses: none };
}

export function bestOf(candidates: readonly Scored[]): Scored[] {
  return candidates.toSorted((a, b) => b.headline - a.headline || a.nonce - b.nonce).slice(0, BEST_KEPT);
}

/** `second` starts where `first` ends. */
export function joinTallies(first: Tally, second: Tally): Tally {
  const room = MAX_ROWS - first.rows.length;
  return {
    ...joinDroughts(first, second),
    matches: first.matches + second.matches,
    rows: room > 0 && second.rows.length > 0 ? first.rows.concat(second.rows.slice(0, room)) : first.rows,
    best: bestOf([...first.best, ...second.best]),
    histogram: second.histogram.map((count, bar) => count + (first.histogram[bar] ?? 0)),
    returned: first.returned + second.returned,
    losses: joinDroughts(first.losses, second.losses),
  };
}
