import type { ReplayJob } from "../../engine/replay/job.ts";
import { onForgetting } from "../../ui/pages/other-tabs.ts";
import type { Standing } from "../../ui/tasks/use-task.ts";
import type { ReplayProgress } from "./run-replay.ts";

/** The last replay as it was left, so that Back from one of its rows does not run it again. */
export interface RunMemory {
  readonly job: string;
  standing?: Standing<ReplayProgress>;
  /** How far the list of rows was scrolled, in pixels. */
  scrolled: number;
}

let last: RunMemory | undefined;

onForgetting(() => {
  last = undefined;
});

export function memoryOf(job: ReplayJob): RunMemory {
  const key = JSON.stringify(job);
  if (last?.job !== key) last = { job: key, scrolled: 0 };
  return last;
}
