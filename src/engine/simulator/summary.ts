import { at, range, sum } from "../lists.ts";
import { withoutNoise } from "../math.ts";
import type { PlayedRun } from "./play-runs.ts";
import type { Loss, RareStakes } from "./rare-stakes.ts";
import type { End } from "./run.ts";

export interface Percentile {
  readonly percentile: number;
  readonly net: number;
  /** Of the runs' lengths, ranked apart from their nets. */
  readonly bets: number;
}

/** How a plan tends to end. `goal`, `stopped`, `broke` and `finished` are the shares of runs that end so. */
export interface PlanSummary extends Readonly<Record<End, number>> {
  /** Shares of the runs, by their net. */
  readonly ahead: number;
  readonly behind: number;
  /** The net's 5th, 50th and 95th percentile. */
  readonly low: number;
  readonly median: number;
  readonly high: number;
  /** The median net of the runs that end ahead, and of those that end behind; undefined if there are none. */
  readonly whenAhead: number | undefined;
  readonly whenBehind: number | undefined;
  /** Where more runs end ahead than behind: the mean loss over the mean gain. Undefined if no loss is known. */
  readonly winsPerLoss: number | undefined;
  /** With it: the number of runs by which a loss is as likely as not to have come. */
  readonly runsToLoss: number | undefined;
  /** What the runs that end ahead gain and what the others lose, each shared among all runs. They differ by `average`. */
  readonly gained: number;
  readonly lost: number;
  /** The lowest net of all the runs. */
  readonly worst: number;
  readonly medianBets: number;
  /** The average total staked. */
  readonly staked: number;
  /** The share of stakes that comes back. */
  readonly rtp: number;
  /** The average net. */
  readonly average: number;
  readonly runs: number;
  /** The 95 % margin of a share, at its widest. */
  readonly margin: number;
  /** From the 1st to the 99th. */
  readonly percentiles: readonly Percentile[];
}

/** The least value that `percentile` per cent of the ascending `values` do not exceed. */
export function percentileOf(values: Float64Array, percentile: number): number {
  return at(values, Math.ceil((percentile * values.length) / 100) - 1);
}

export function sortedBy<T>(items: readonly T[], figureOf: (item: T) => number): Float64Array {
  return new Float64Array(items.map(figureOf)).sort();
}

export const medianOf = (values: Float64Array): number | undefined =>
  values.length > 0 ? percentileOf(values, 50) : undefined;

const totalOf = (values: Float64Array): number => values.reduce((total, value) => total + value, 0);

/** With this many losses the runs give their chance to about 2 %. */
const PLENTY_OF_LOSSES = 2500;

function lossOf(behind: Float64Array, runs: number, rare: RareStakes): Loss | undefined {
  if (rare.loss && behind.length < PLENTY_OF_LOSSES) return rare.loss;
  if (behind.length === 0) return undefined;
  return { chance: behind.length / runs, mean: -totalOf(behind) / behind.length };
}

/** There is at least one run. */
export function summaryOf(runs: readonly PlayedRun[], rare: RareStakes): PlanSummary {
  const nets = sortedBy(runs, ({ net }) => net);
  const lengths = sortedBy(runs, ({ bets }) => bets);
  const [ahead, behind] = [nets.filter((net) => net > 0), nets.filter((net) => net < 0)];
  const ends: Record<End, number> = { goal: 0, stopped: 0, broke: 0, finished: 0 };
  for (const { end } of runs) ends[end]++;

  const staked = sum(runs.map((run) => run.commonStaked)) / runs.length + rare.staked;
  // Wald's identity. The runs' own mean is mostly luck when a rare result decides it, and can show a martingale winning.
  const average = 0 - (sum(runs.map((run) => run.commonCost)) / runs.length + rare.cost);
  const mostWin = ahead.length > behind.length;
  const loss = mostWin ? lossOf(behind, runs.length, rare) : undefined;
  // The runs measure the commoner side well, and the average then gives the other.
  const gained = Math.max(
    0,
    average,
    mostWin ? totalOf(ahead) / runs.length : average - totalOf(behind) / runs.length,
  );
  return {
    ahead: ahead.length / runs.length,
    behind: behind.length / runs.length,
    broke: ends.broke / runs.length,
    goal: ends.goal / runs.length,
    stopped: ends.stopped / runs.length,
    finished: ends.finished / runs.length,
    low: percentileOf(nets, 5),
    median: percentileOf(nets, 50),
    high: percentileOf(nets, 95),
    whenAhead: medianOf(ahead),
    whenBehind: medianOf(behind),
    winsPerLoss: loss && loss.mean / (totalOf(ahead) / ahead.length),
    runsToLoss: loss && Math.ceil(Math.log(0.5) / Math.log1p(-loss.chance)),
    gained,
    lost: gained - average,
    worst: at(nets, 0),
    medianBets: percentileOf(lengths, 50),
    staked,
    rtp: withoutNoise(1 + average / staked),
    average,
    runs: runs.length,
    margin: (1.96 * 0.5) / Math.sqrt(runs.length),
    percentiles: range(1, 99).map((percentile) => ({
      percentile,
      net: percentileOf(nets, percentile),
      bets: percentileOf(lengths, percentile),
    })),
  };
}
