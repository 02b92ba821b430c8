import { useEffect, useEffectEvent, useState } from "react";

export type TaskState = "running" | "done" | "cancelled" | "failed";

export interface Task<Progress> {
  readonly state: TaskState;
  /** The last progress reported, which a cancelled task keeps. */
  readonly progress: Progress;
  cancel(): void;
  restart(): void;
}

/** Where a task had got to, for a component that is mounted again to go on from. */
export type Standing<Progress> = Pick<Task<Progress>, "state" | "progress">;

/** Long enough for typing to go on without starting a worker on every key. */
const START_DELAY = 120;

/**
 * Runs `work` while the component is mounted. Give the component a `key` made of the work's input: a change
 * then ends the work and discards its state together, so a late answer can never show under new input.
 */
export function useTask<Progress>(
  initial: Progress,
  work: (signal: AbortSignal, report: (progress: Progress) => void, from: Progress) => Promise<void>,
  earlier: Standing<Progress> = { state: "running", progress: initial },
): Task<Progress> {
  const [state, setState] = useState(earlier.state);
  const [progress, setProgress] = useState(earlier.progress);

  const run = useEffectEvent(async (signal: AbortSignal): Promise<void> => {
    const ending = await work(signal, (next) => signal.aborted || setProgress(next), progress).then(
      () => "done" as const,
      () => "failed" as const,
    );
    if (!signal.aborted) setState(ending);
  });

  useEffect(() => {
    if (state !== "running") return undefined;
    const controller = new AbortController();
    const timer = setTimeout(() => run(controller.signal), START_DELAY);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [state]);

  return {
    state,
    progress,
    cancel: () => setState("cancelled"),
    restart() {
      setProgress(initial);
      setState("running");
    },
  };
}
