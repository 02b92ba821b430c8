import { at, times } from "../../engine/lists.ts";
import { lengthOf, MAX_ROWS, type ReplayJob } from "../../engine/replay/job.ts";
import type { Plan } from "../../engine/replay/plan.ts";
import { emptyTally, joinTallies, type Tally } from "../../engine/replay/tally.ts";
import { openWorker, type WorkerCall } from "../../ui/tasks/worker.ts";
import type { ReplayApi } from "./replay.worker.ts";
import ReplayWorker from "./replay.worker.ts?worker&inline";

export interface ReplayProgress {
  /** Always an unbroken stretch from the first nonce. */
  readonly tally: Tally;
  readonly plan?: Plan;
  /** In milliseconds. */
  readonly elapsed: number;
}

/** A bet's cost varies a hundredfold between games, so each piece is sized to take about this long. */
const PIECE_MILLISECONDS = 80;
const FIRST_PIECE = 2000;
const NONCES_WORTH_A_WORKER = 50_000;
const REPORT_MILLISECONDS = 150;

export const noProgress = (job: ReplayJob): ReplayProgress => ({ tally: emptyTally(job.from), elapsed: 0 });

/** Hands pieces of the range to the workers, and joins their tallies in nonce order. */
export async function runReplay(
  job: ReplayJob,
  signal: AbortSignal,
  report: (progress: ReplayProgress) => void,
  { from = noProgress(job), maxWorkers = navigator.hardwareConcurrency || 1 } = {},
): Promise<void> {
  const total = lengthOf(job);
  const workers = times(Math.min(maxWorkers, Math.ceil(total / NONCES_WORTH_A_WORKER)), () =>
    openWorker<ReplayApi>(ReplayWorker, signal),
  );
  const plan = await at(workers, 0)((api) => api.planReplay(job));
  const started = performance.now() - from.elapsed;
  const early = new Map<number, Tally>();
  let { tally } = from;
  let handedOut = tally.scanned;
  let reported = -Infinity;

  function receive(offset: number, piece: Tally): void {
    early.set(offset, piece);
    for (let next = early.get(tally.scanned); next; next = early.get(tally.scanned)) {
      early.delete(tally.scanned);
      tally = joinTallies(tally, next);
    }
    const elapsed = performance.now() - started;
    if (tally.scanned < total && elapsed - reported < REPORT_MILLISECONDS) return;
    reported = elapsed;
    report({ tally, plan, elapsed });
  }

  async function keepBusy(call: WorkerCall<ReplayApi>): Promise<void> {
    for (let size = FIRST_PIECE; handedOut < total; ) {
      const offset = handedOut;
      handedOut = Math.min(total, offset + size);
      const piece = { ...job, from: job.from + offset, to: job.from + (handedOut - 1) };
      const asked = performance.now();
      receive(offset, await call((api) => api.scan(piece, plan.edges, MAX_ROWS - tally.rows.length)));
      size = Math.ceil(size * Math.min(4, PIECE_MILLISECONDS / (performance.now() - asked)));
    }
  }

  await Promise.all(workers.map(keepBusy));
}
