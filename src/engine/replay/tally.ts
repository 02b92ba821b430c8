/** What a stretch of nonces held. Neighbouring tallies join exactly, however a range was split. */
import { MAX_ROWS } from "./job.ts";

export const BEST_KEPT = 5;

export interface Scored {
  readonly nonce: number;
  readonly headline: number;
}

/** Consecutive bets without a match. */
export interface Drought {
  readonly from: number;
  readonly length: number;
}

export interface Tally {
  readonly from: number;
  readonly scanned: number;
  readonly matches: number;
  /** The first matching nonces, in order. */
  readonly rows: readonly number[];
  /** The highest headline numbers, matching or not; among equals, the earliest. */
  readonly best: readonly Scored[];
  readonly histogram: readonly number[];
  /** How many bets come before the first match, and after the last. Both are `scanned` if there is none. */
  readonly leading: number;
  readonly trailing: number;
  readonly longest: Drought;
}

export function emptyTally(from: number): Tally {
  return {
    from,
    scanned: 0,
    matches: 0,
    rows: [],
    best: [],
    histogram: [],
    leading: 0,
    trailing: 0,
    longest: { from, length: 0 },
  };
}

export function bestOf(candidates: readonly Scored[]): Scored[] {
  return candidates.toSorted((a, b) => b.headline - a.headline || a.nonce - b.nonce).slice(0, BEST_KEPT);
}

/** `second` starts where `first` ends. */
export function joinTallies(first: Tally, second: Tally): Tally {
  const across = { from: second.from - first.trailing, length: first.trailing + second.leading };
  const room = MAX_ROWS - first.rows.length;
  return {
    from: first.from,
    scanned: first.scanned + second.scanned,
    matches: first.matches + second.matches,
    rows: room > 0 && second.rows.length > 0 ? first.rows.concat(second.rows.slice(0, room)) : first.rows,
    best: bestOf([...first.best, ...second.best]),
    histogram: second.histogram.map((count, bar) => count + (first.histogram[bar] ?? 0)),
    leading: first.matches > 0 ? first.leading : across.length,
    trailing: second.matches > 0 ? second.trailing : across.length,
    longest: [first.longest, across, second.longest].reduce((a, b) => (b.length > a.length ? b : a)),
  };
}
