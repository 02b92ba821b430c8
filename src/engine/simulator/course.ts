/** How the net goes over the bets, among the runs that kept their course. A run that has ended keeps its last net. */
import { at } from "../lists.ts";
import { checkpointsOf, strideAt } from "./checkpoints.ts";
import type { Plan } from "./plan.ts";
import type { TracedRun } from "./play-runs.ts";
import { TRACED_RUNS, unluckiestRun } from "./play-runs.ts";
import { percentileOf, sortedBy } from "./summary.ts";

/** Among the runs ranked by their length, then by their net. Any three might well be lucky ones, and mislead. */
const SINGLE_RANKS = [0.25, 0.5, 0.75];

/** The 5th, 25th, 50th, 75th and 95th percentile of the net after so many bets. */
export interface Band {
  readonly bets: number;
  readonly low: number;
  readonly lowerMiddle: number;
  readonly median: number;
  readonly upperMiddle: number;
  readonly high: number;
}

export type Path = readonly (readonly [bets: number, net: number])[];

export interface Course {
  readonly bands: readonly Band[];
  readonly singles: readonly Path[];
  /** A run with a typical loss. Where none of the runs lost, it is not `isTypical`, and loses every bet. */
  readonly losing: { readonly path: Path; readonly net: number; readonly isTypical: boolean } | undefined;
  readonly real: Path | undefined;
}

const netAt = ({ course, net }: TracedRun, checkpoint: number): number => course?.[checkpoint] ?? net;

export function courseOf(plan: Plan, runs: readonly TracedRun[], real: TracedRun | undefined): Course {
  const mostBets = plan.bets;
  const traced = runs.slice(0, TRACED_RUNS);
  const ranked = traced.toSorted((a, b) => a.bets - b.bets || a.net - b.net);
  const runAt = (rank: number): TracedRun => at(ranked, Math.floor(rank * ranked.length));
  const singles = SINGLE_RANKS.map(runAt);
  const losers = traced.filter(({ net }) => net < 0).sort((a, b) => a.net - b.net);
  const loser = losers[Math.floor(losers.length / 2)] ?? unluckiestRun(plan);
  // The picture ends where nearly all runs have.
  const longest = Math.max(runAt(0.99).bets, loser.bets, real?.bets ?? 0);
  const stride = strideAt(longest);
  const points = [...checkpointsOf(mostBets).entries()].filter(
    ([, bets]) => bets < longest + stride && (bets % stride === 0 || bets === mostBets),
  );

  const pathOf = (run: TracedRun): Path => [
    ...points
      .filter(([, bets]) => bets < run.bets)
      .map(([checkpoint, bets]) => [bets, netAt(run, checkpoint)] as const),
    [run.bets, run.net],
  ];
  const bands = points.map(([checkpoint, bets]): Band => {
    const nets = sortedBy(traced, (run) => netAt(run, checkpoint));
    const found = [5, 25, 50, 75, 95].map((percentile) => percentileOf(nets, percentile));
    return {
      bets,
      low: at(found, 0),
      lowerMiddle: at(found, 1),
      median: at(found, 2),
      upperMiddle: at(found, 3),
      high: at(found, 4),
    };
  });
  const losing =
    loser.net < 0 ? { path: pathOf(loser), net: loser.net, isTypical: losers.length > 0 } : undefined;
  return { bands, singles: singles.map(pathOf), losing, real: real && pathOf(real) };
}
