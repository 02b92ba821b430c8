import { at, times } from "../../engine/lists.ts";
import type { ReplayExpectation } from "../../engine/replay/expectation.ts";
import { MAX_ROWS, type ReplayJob } from "../../engine/replay/job.ts";
import { emptyTally, joinTallies, type Tally } from "../../engine/replay/tally.ts";
import type { PieceWorker } from "../../jobs/work-in-order.ts";
import { threadsFor, workInOrder } from "../../jobs/work-in-order.ts";
import type { EngineApi } from "../../ui/tasks/engine.worker.ts";
import EngineWorker from "../../ui/tasks/engine.worker.ts?worker&inline";
import { openWorker } from "../../ui/tasks/open-worker.ts";

export interface ReplayProgress {
  /** Always an unbroken stretch from the first nonce. */
  readonly tally: Tally;
  readonly plan?: ReplayExpectation;
  /** In milliseconds. */
  readonly elapsed: number;
}

const REPORT_MILLISECONDS = 150;

export const noProgress = (job: ReplayJob): ReplayProgress => ({ tally: emptyTally(job.from), elapsed: 0 });

/** Replays on the site's workers what is left of the job after `from`. */
export async function runReplay(
  job: ReplayJob,
  signal: AbortSignal,
  report: (progress: ReplayProgress) => void,
  { from = noProgress(job), maxWorkers = navigator.hardwareConcurrency || 1 } = {},
): Promise<void> {
  const workers = times(threadsFor(job, maxWorkers), () => openWorker<EngineApi>(EngineWorker, signal));
  const plan = await at(workers, 0)((api) => api.expectationOf(job));
  const started = performance.now() - from.elapsed;
  let { tally } = from;
  let reported = -Infinity;

  function tell(): void {
    reported = performance.now();
    report({ tally, plan, elapsed: reported - started });
  }

  const scanners = workers.map(
    (call): PieceWorker<Tally> =>
      (piece) =>
        call((api) => api.scan({ ...job, ...piece }, plan.edges, MAX_ROWS - tally.rows.length)),
  );
  for await (const piece of workInOrder({ from: job.from + tally.scanned, to: job.to }, scanners)) {
    tally = joinTallies(tally, piece);
    if (performance.now() - reported >= REPORT_MILLISECONDS) tell();
  }
  tell();
}
