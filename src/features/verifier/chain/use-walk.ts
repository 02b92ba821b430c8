import type { continueWalk, Walk } from "../../../engine/fairness/chain-walk.ts";
import { openWorker } from "../../../ui/tasks/open-worker.ts";
import { type Task, useTask } from "../../../ui/tasks/use-task.ts";
import ChainWorker from "./chain.worker.ts?worker&inline";

/** Steps between progress reports. */
const STRIDE = 400_000;

export function useWalk(hash: string, useCheckpoints: boolean): Task<Walk> {
  const start: Walk = { hash, steps: 0, verdict: "running" };
  return useTask(`walk ${hash} ${useCheckpoints}`, start, async (signal, report, from) => {
    const call = openWorker<typeof continueWalk>(ChainWorker, signal);
    for (let walk = from; walk.verdict === "running"; report(walk)) {
      walk = await call((advance) => advance(walk, STRIDE, useCheckpoints));
    }
  });
}
