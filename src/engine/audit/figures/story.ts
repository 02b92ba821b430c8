import { dayFinder, HOUR, MINUTE, writeDay } from "../../calendar.ts";
import { sum } from "../../lists.ts";
import type { Verdicts } from "../checks/verdicts.ts";
import type { Bet } from "../history/bet.ts";
import type { Cost } from "./cost.ts";
import { CostsBy, costOf, netOf } from "./cost.ts";
import type { BetRow } from "./rows.ts";
import { rowOf } from "./rows.ts";
import type { Scope } from "./scope.ts";
import type { Selection } from "./selection.ts";

/** What happened, over the bets that count in dollars and staked something. It describes, and judges nothing. */

/** A longer pause than this ends a sitting. */
export const LONGEST_PAUSE = 30 * MINUTE;
const EXTREMES = 3;
/** Sums of stakes and payouts that should cancel may leave this much. */
export const ROUNDING = 1e-9;

export interface Sittings {
  readonly count: number;
  /** How many of them ended with more than they began. */
  readonly ahead: number;
  /** From first bet to last, over all of them and in the longest. */
  readonly hours: number;
  readonly longest: number;
  /** The one that lost most, from its first bet to its last. */
  readonly worst: { readonly start: number; readonly end: number; readonly net: number } | undefined;
}

export interface ExtremeBet extends BetRow {
  readonly net: number;
  /** The running result just after it. */
  readonly after: number;
}

export interface Story {
  readonly scope: Scope;
  readonly sittings: Sittings;
  /** The days with bets, in the query's time zone, as `2026-01-31`. */
  readonly days: readonly (Cost & { readonly day: string })[];
  /** Up to three bets that won and three that lost, the most extreme first. */
  readonly best: readonly ExtremeBet[];
  readonly worst: readonly ExtremeBet[];
  readonly netWithoutBest: number;
  /** The largest fall of the running result from an earlier peak, starting at 0. */
  readonly drawdown: number;
  /** When that fall began and ended, where the bets have dates. */
  readonly fall: { readonly from: number; readonly to: number } | undefined;
}

function sittingsOf(bets: readonly Bet[]): Sittings {
  const sittings: { start: number; end: number; net: number }[] = [];
  for (const bet of bets) {
    const { time } = bet;
    if (time === undefined) continue;
    const current = sittings.at(-1);
    if (current && time - current.end <= LONGEST_PAUSE) {
      current.end = time;
      current.net += netOf(bet);
    } else sittings.push({ start: time, end: time, net: netOf(bet) });
  }
  const hours = sittings.map(({ start, end }) => (end - start) / HOUR);
  return {
    count: sittings.length,
    ahead: sittings.filter(({ net }) => net > ROUNDING).length,
    hours: sum(hours),
    longest: hours.reduce((a, b) => Math.max(a, b), 0),
    worst: sittings.filter(({ net }) => net < -ROUNDING).sort((a, b) => a.net - b.net)[0],
  };
}

function daysOf(bets: readonly Bet[], timeZone: string | undefined): Story["days"] {
  const [days, dayOf] = [new CostsBy<number>(), dayFinder(timeZone)];
  for (const bet of bets) if (bet.time !== undefined) days.add(dayOf(bet.time), costOf(bet));
  return days.rows.sort((a, b) => a.key - b.key).map(({ key, ...cost }) => ({ day: writeDay(key), ...cost }));
}

/** The largest wins or, with a `side` of −1, losses. Of equal ones, the earliest. */
function extremesOf(bets: readonly Bet[], verdicts: Verdicts, side: 1 | -1): ExtremeBet[] {
  let top: { bet: Bet; net: number; after: number }[] = [];
  let after = 0;
  for (const bet of bets) {
    const net = netOf(bet);
    after += net;
    if (side * net > side * (top[EXTREMES - 1]?.net ?? side * ROUNDING))
      top = [...top, { bet, net, after }].sort((a, b) => side * (b.net - a.net)).slice(0, EXTREMES);
  }
  return top.map(({ bet, ...figures }) => ({ ...rowOf(bet, verdicts), ...figures }));
}

function largestFall(bets: readonly Bet[]): Pick<Story, "drawdown" | "fall"> {
  let [net, peak, drawdown] = [0, 0, 0];
  let peakTime = bets[0]?.time;
  let [from, to]: (number | undefined)[] = [];
  for (const bet of bets) {
    net += netOf(bet);
    if (net >= peak) [peak, peakTime] = [net, bet.time];
    else if (peak - net > drawdown) [drawdown, from, to] = [peak - net, peakTime, bet.time];
  }
  return { drawdown, fall: from === undefined || to === undefined ? undefined : { from, to } };
}

export function tellStory({ counted, scope, verdicts, timeZone }: Selection): Story {
  const bets = counted.filter((bet) => bet.value);
  const best = extremesOf(bets, verdicts, 1);
  return {
    scope,
    sittings: sittingsOf(bets),
    days: daysOf(bets, timeZone),
    best,
    worst: extremesOf(bets, verdicts, -1),
    netWithoutBest: bets.reduce((net, bet) => net + netOf(bet), 0) - sum(best.map(({ net }) => net)),
    ...largestFall(bets),
  };
}
