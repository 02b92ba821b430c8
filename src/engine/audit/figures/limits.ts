/**
 * What a limit would have saved: the expected cost of the stakes that it would have stopped. Their real results are
 * never used, since with hindsight any limit "gains" or "loses" by luck.
 */
import { dayFinder, MINUTE } from "../../calendar.ts";
import { InputError } from "../../errors.ts";
import { keysOf, sum } from "../../lists.ts";
import { checkKeys } from "../../model/options.ts";
import type { Bet } from "../history/bet.ts";
import { inDollars, netOf } from "./cost.ts";
import { mistakesIn } from "./mistakes.ts";
import { LONGEST_PAUSE, ROUNDING } from "./story.ts";

export const LIMITS = ["stakeCap", "dailyLoss", "sittingMinutes"] as const;
export type Limits = Record<(typeof LIMITS)[number], number>;
export type GivenLimits = { readonly [Name in keyof Limits]?: number | undefined };

export function checkLimits(given: GivenLimits): GivenLimits {
  const limits = { ...given };
  checkKeys(limits, LIMITS);
  for (const name of keysOf(limits)) {
    const limit = limits[name] ?? 1;
    if (!Number.isFinite(limit)) throw new InputError(name, "not-a-number");
    if (limit <= 0) throw new InputError(name, "too-small", 1e-8);
  }
  return limits;
}

/** The largest of 1, 2 and 5 times a power of ten that is no more than `dollars`, and a cent at least. */
export function roundFigure(dollars: number): number {
  const [digits = "", power] = Math.max(0.01, dollars).toExponential().split("e");
  return Number(`${[5, 2].find((digit) => digit <= Number(digits)) ?? 1}e${power}`);
}

/** How far down each day that went behind got. */
export function depthsOfDays(bets: readonly Bet[], timeZone: string | undefined): number[] {
  const [dayOf, depths] = [dayFinder(timeZone), new Map<number, number>()];
  let [today, net, depth] = [Number.NaN, 0, 0];
  for (const bet of bets) {
    if (bet.time === undefined) continue;
    const day = dayOf(bet.time);
    if (day !== today) [today, net, depth] = [day, 0, 0];
    net += netOf(bet);
    if (-net <= depth) continue;
    depth = -net;
    depths.set(day, depth);
  }
  return [...depths.values()];
}

/** The house edge, where it is known, and the mistakes. */
function averageCostOf(bet: Bet): number {
  const { value = 0, expectedReturn } = bet;
  const edge = expectedReturn === undefined ? 0 : value - inDollars(bet, expectedReturn);
  const mistakes = mistakesIn(bet);
  return mistakes.length > 0 ? edge + value * sum(mistakes.map(({ cost }) => cost)) : edge;
}

/** `bets` staked something in dollars, and are in order of time. The three overlap, so they are never added. */
export function savedBy(limits: Limits, bets: readonly Bet[], timeZone: string | undefined): Limits {
  const saved = { stakeCap: 0, dailyLoss: 0, sittingMinutes: 0 };
  const dayOf = dayFinder(timeZone);
  let [today, net, isStopped, sittingStart, last] = [Number.NaN, 0, false, 0, -Infinity];
  for (const bet of bets) {
    const { time, value = 0 } = bet;
    const cost = averageCostOf(bet);
    if (value > limits.stakeCap) saved.stakeCap += cost * (1 - limits.stakeCap / value);
    if (time === undefined) continue;

    const day = dayOf(time);
    if (day !== today) [today, net, isStopped] = [day, 0, false];
    if (isStopped) saved.dailyLoss += cost;
    net += netOf(bet);
    isStopped ||= net <= ROUNDING - limits.dailyLoss;

    if (time - last > LONGEST_PAUSE) sittingStart = time;
    if (time - sittingStart > limits.sittingMinutes * MINUTE) saved.sittingMinutes += cost;
    last = time;
  }
  return saved;
}
