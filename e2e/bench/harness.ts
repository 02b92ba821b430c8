/** Bundled into a blank page, so that the benchmarks can time the site's own workers. */
import { runReplay } from "../../src/features/replay/run-replay.ts";
import ChainWorker from "../../src/features/verifier/chain/chain.worker.ts?worker&inline";
import { openWorker } from "../../src/ui/worker.ts";
import BaselineWorker from "./baseline.worker.ts?worker&inline";

/** Times `work` from before its workers start, and ends them. */
async function timed(work) {
  const controller = new AbortController();
  const started = performance.now();
  const result = await work(controller.signal);
  const milliseconds = performance.now() - started;
  controller.abort();
  return { milliseconds, result };
}

const summary = ({ scanned, matches, rows, histogram }) => ({ scanned, matches, rows, histogram });

globalThis.harness = {
  replay: ({ job, workers }) =>
    timed(async (signal) => {
      let last = {};
      await runReplay(job, signal, ({ tally }) => (last = tally), workers);
      return summary(last);
    }),
  baselineReplay: ({ job }) =>
    timed(async (signal) => summary(await openWorker(BaselineWorker, signal)((api) => api.scan(job)))),
  walk: ({ hash, steps }) =>
    timed(
      async (signal) =>
        (await openWorker(ChainWorker, signal)((advance) => advance({ hash, steps: 0 }, steps, true))).hash,
    ),
  baselineWalk: ({ hash, steps }) =>
    timed((signal) => openWorker(BaselineWorker, signal)((api) => api.walk(hash, steps))),
};
