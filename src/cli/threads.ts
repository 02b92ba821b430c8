import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { times } from "../engine/lists.ts";
import type { ReplayJob } from "../engine/replay/job.ts";
import type { Tally } from "../engine/replay/tally.ts";
import type { PieceWorker } from "../jobs/work-in-order.ts";
import { threadsFor, workInOrder } from "../jobs/work-in-order.ts";

/** The job's tallies in nonce order, from up to `cores` threads. `rowsWanted` is asked before each piece. */
export async function* scanOnThreads(
  job: ReplayJob,
  cores: number,
  rowsWanted: () => number,
): AsyncGenerator<Tally> {
  const workers = times(threadsFor(job, cores), () => new Worker(new URL("scan.worker.js", import.meta.url)));
  const scanners = workers.map(
    (worker): PieceWorker<Tally> =>
      async (piece) => {
        // The command draws no histogram, so it asks for no bars.
        worker.postMessage([{ ...job, ...piece }, [], rowsWanted()]);
        const [tally] = await once(worker, "message");
        return tally;
      },
  );
  try {
    yield* workInOrder(job, scanners);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
