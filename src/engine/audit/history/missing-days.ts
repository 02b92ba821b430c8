import { DAY } from "../../calendar.ts";
import type { Bet, Pair } from "./bet.ts";

/** Bets that the nonces show were made, between two that are here with a whole day and no bet in between. */
export interface MissingStretch {
  /** The times of the bets on either side. */
  readonly after: number;
  readonly before: number;
  readonly bets: number;
}

/** Real archives have gaps inside a day, so those say nothing. `bets` are in order of time, and days are the archives', in UTC. */
export function findMissingDays(bets: readonly Bet[]): MissingStretch[] {
  const missing: MissingStretch[] = [];
  const latest = new Map<Pair, { nonce: number; time: number; breaks: number }>();
  let [today, breaks] = [Infinity, 0];
  for (const { pair, nonce, time } of bets) {
    if (time === undefined) continue;
    const day = Math.floor(time / DAY);
    if (day > today + 1) breaks++;
    today = day;
    if (!pair || nonce === undefined) continue;
    const last = latest.get(pair);
    if (last && nonce > last.nonce + 1 && breaks > last.breaks)
      missing.push({ after: last.time, before: time, bets: nonce - last.nonce - 1 });
    latest.set(pair, { nonce: Math.max(nonce, last?.nonce ?? 0), time, breaks });
  }
  return missing;
}
