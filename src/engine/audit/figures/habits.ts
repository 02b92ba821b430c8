/** How the stakes moved, over the bets that count in dollars and staked something. It describes, and judges nothing. */
import { dayFinder, monthOf } from "../../calendar.ts";
import { memoise } from "../../memoise.ts";
import type { Bet } from "../history/bet.ts";
import { netOf } from "./cost.ts";
import { checkLimits, depthsOfDays, type GivenLimits, type Limits, roundFigure, savedBy } from "./limits.ts";
import type { Scope } from "./scope.ts";
import type { Selection } from "./selection.ts";
import { LONGEST_PAUSE, ROUNDING } from "./story.ts";

/** Just under a half more, since a coin's rate drifts between two bets. */
const RAISE = 1.45;
const USUAL_SITTING_MINUTES = 60;

/** Of `bets` that were followed by another of the same game and sitting, how many by a raised one. */
export type Raising = Record<"afterLoss" | "afterWin", { bets: number; raised: number }>;

export interface Habits {
  readonly scope: Scope;
  /** Those that were given, and for any other a round figure that suits the history. */
  readonly limits: Limits;
  /** In dollars, on average. */
  readonly saved: Limits;
  /** `large` keeps the first stakes of `largeFrom` or more, which is the 99th percentile. */
  readonly raising: { readonly all: Raising; readonly large: Raising; readonly largeFrom: number };
  /** Each month's median stake, keyed as in the dollars. */
  readonly usualStakes: readonly { readonly key: number; readonly median: number }[];
}

const percentile = (sorted: Float64Array, share: number): number =>
  sorted[Math.floor(share * sorted.length)] ?? 0;

function median(sorted: Float64Array): number {
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

function raisingIn(bets: readonly Bet[], largeFrom: number): Habits["raising"] {
  const none = (): Raising => ({ afterLoss: { bets: 0, raised: 0 }, afterWin: { bets: 0, raised: 0 } });
  const [all, large] = [none(), none()];
  bets.forEach((first, place) => {
    const second = bets[place + 1];
    if (first.time === undefined || second?.time === undefined || second.time - first.time > LONGEST_PAUSE)
      return;
    const [stake, net] = [first.value ?? 0, netOf(first)];
    const isSameGame =
      first.decoding.kind === second.decoding.kind && first.otherGame?.title === second.otherGame?.title;
    if (!isSameGame || Math.abs(net) <= ROUNDING * stake) return;
    for (const side of stake >= largeFrom ? [all, large] : [all]) {
      const tally = net < 0 ? side.afterLoss : side.afterWin;
      tally.bets++;
      tally.raised += Number((second.value ?? 0) >= RAISE * stake);
    }
  });
  return { all, large, largeFrom };
}

/** `stakes` are those of `bets`, so each month is one stretch of them. */
function usualStakesOf(
  bets: readonly Bet[],
  stakes: Float64Array,
  timeZone: string | undefined,
): Habits["usualStakes"] {
  const [dayOf, monthOfDay] = [dayFinder(timeZone), memoise(monthOf)];
  const starts: { key: number; start: number }[] = [];
  bets.forEach(({ time }, start) => {
    const key = time === undefined ? -Infinity : monthOfDay(dayOf(time));
    if (key > (starts.at(-1)?.key ?? -Infinity)) starts.push({ key, start });
  });
  return starts.map(({ key, start }, month) => ({
    key,
    median: median(stakes.slice(start, starts[month + 1]?.start).sort()),
  }));
}

export function describeHabits({ counted, scope, timeZone }: Selection, given: GivenLimits): Habits {
  const { stakeCap, dailyLoss, sittingMinutes = USUAL_SITTING_MINUTES } = checkLimits(given);
  const bets = counted.filter((bet) => bet.value);
  const stakes = new Float64Array(bets.map(({ value = 0 }) => value));
  const sorted = stakes.toSorted();
  const limits = {
    stakeCap: stakeCap ?? roundFigure(percentile(sorted, 0.9)),
    dailyLoss: dailyLoss ?? roundFigure(median(new Float64Array(depthsOfDays(bets, timeZone)).sort())),
    sittingMinutes,
  };
  return {
    ...{ scope, limits, saved: savedBy(limits, bets, timeZone) },
    raising: raisingIn(bets, percentile(sorted, 0.99)),
    usualStakes: usualStakesOf(bets, stakes, timeZone),
  };
}
