import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { times } from "../engine/lists.ts";
import type { ReplayJob } from "../engine/replay/job.ts";
import type { Tally } from "../engine/replay/tally.ts";
import type { Scanner } from "../jobs/scan-in-order.ts";
import { scanInOrder, threadsFor } from "../jobs/scan-in-order.ts";

/** The job's tallies in nonce order, from up to `cores` threads. `rowsWanted` is asked before each piece. */
export async function* scanOnThreads(
  job: ReplayJob,
  cores: number,
  rowsWanted: () => number,
): AsyncGenerator<Tally> {
  const workers = times(threadsFor(job, cores), () => new Worker(new URL("scan.worker.js", import.meta.url)));
  const scanners = workers.map(
    (worker): Scanner =>
      async (piece) => {
        // The command draws no histogram, so it asks for no bars.
        worker.postMessage([{ ...job, ...piece }, [], rowsWanted()]);
        const [tally] = await once(worker, "message");
        return tally;
      },
  );
  try {
    yield* scanInOrder(job, scanners);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
