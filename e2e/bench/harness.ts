/** Bundled into a blank page, so that the benchmarks can time the site's own workers. */

import { batchesOf, handedOver } from "../../src/features/audit/store/hand-over.ts";
import AuditWorker from "../../src/features/audit/worker/audit.worker.ts?worker&inline";
import { runReplay } from "../../src/features/replay/run-replay.ts";
import ChainWorker from "../../src/features/verifier/chain/chain.worker.ts?worker&inline";
import { openWorker } from "../../src/ui/tasks/open-worker.ts";
import BaselineWorker from "./baseline.worker.ts?worker&inline";
import SimulatorWorker from "./simulator.worker.ts?worker&inline";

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

const chosenFiles = () => [...document.querySelector("input").files];

globalThis.harness = {
  /** Only the time inside JSON.parse, not the reading. */
  async parseOnly() {
    let milliseconds = 0;
    for (const file of chosenFiles()) {
      const text = await file.text();
      const started = performance.now();
      JSON.parse(text);
      milliseconds += performance.now() - started;
    }
    return milliseconds;
  },
  /** From starting the worker to the report, the dollars, the story and the test for rigging, then luck; reading included. The worker stays, so that its heap can be weighed. */
  async audit(seeds) {
    const started = performance.now();
    globalThis.call = openWorker(AuditWorker, new AbortController().signal);
    for (const batch of batchesOf(chosenFiles().map((blob) => ({ name: blob.name, blob })))) {
      let slice = await call(async (api) => api.read(await handedOver(batch), Infinity));
      while (!slice.isDone) slice = await call((api) => api.read(undefined, Infinity));
    }
    const report = await call((api) => api.report(seeds, []));
    await call((api) => api.result({}));
    const milliseconds = performance.now() - started;
    await call((api) => api.luck({}));
    return {
      milliseconds,
      withLuck: performance.now() - started,
      verified: report.verified,
      payoutMatch: report.payoutMatch,
    };
  },
  /** What each question to the last audit takes, and the longest that the page was kept from a timer meanwhile. */
  async questions(questions) {
    let [last, longestWait] = [performance.now(), 0];
    const timer = setInterval(() => {
      longestWait = Math.max(longestWait, performance.now() - last);
      last = performance.now();
    }, 10);
    const times = [];
    for (const [method, ...given] of questions)
      times.push((await timed(() => call((api) => api[method](...given)))).milliseconds);
    clearInterval(timer);
    return { slowest: Math.max(...times), longestWait };
  },

  simulator([method, ...given]) {
    globalThis.simulator ??= openWorker(SimulatorWorker, new AbortController().signal);
    return simulator((api) => api[method](...given));
  },

  replay: ({ job, workers }) =>
    timed(async (signal) => {
      let last = {};
      await runReplay(job, signal, ({ tally }) => (last = tally), { maxWorkers: workers });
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
