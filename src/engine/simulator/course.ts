/** How the net goes over the bets, among the runs that kept their course. A run that has ended keeps its last net. */
import { at } from "../lists.ts";
import { checkpointsOf, strideAt } from "./checkpoints.ts";
import type { PlayedRun } from "./play-runs.ts";
import { TRACED_RUNS } from "./play-runs.ts";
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
  readonly real: Path | undefined;
}

const netAt = ({ course, net }: PlayedRun, checkpoint: number): number => course?.[checkpoint] ?? net;

export function courseOf(mostBets: number, runs: readonly PlayedRun[], real: PlayedRun | undefined): Course {
  const traced = runs.slice(0, TRACED_RUNS);
  const ranked = traced.toSorted((a, b) => a.bets - b.bets || a.net - b.net);
  const runAt = (rank: number): PlayedRun => at(ranked, Math.floor(rank * ranked.length));
  const singles = SINGLE_RANKS.map(runAt);
  // The picture ends where nearly all runs have.
  const longest = Math.max(runAt(0.99).bets, real?.bets ?? 0);
  const stride = strideAt(longest);
  const points = [...checkpointsOf(mostBets).entries()].filter(
    ([, bets]) => bets < longest + stride && (bets % stride === 0 || bets === mostBets),
  );

  const pathOf = (run: PlayedRun): Path => [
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
  return { bands, singles: singles.map(pathOf), real: real && pathOf(real) };
}
