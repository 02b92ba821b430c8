import { useEffect, useEffectEvent, useState } from "react";

export type TaskState = "running" | "done" | "cancelled" | "failed";

export interface Task<Progress> {
  readonly state: TaskState;
  /** The last progress reported, which a cancelled task keeps. */
  readonly progress: Progress;
  cancel(): void;
  restart(): void;
}

/** Long enough for typing to go on without starting a worker on every key. */
const START_DELAY = 120;

/**
 * Runs `work` while the component is mounted. Give the component a `key` made of the work's input: a change
 * then ends the work and discards its state together, so a late answer can never show under new input.
 */
export function useTask<Progress>(
  initial: Progress,
  work: (signal: AbortSignal, report: (progress: Progress) => void) => Promise<void>,
): Task<Progress> {
  const [state, setState] = useState<TaskState>("running");
  const [progress, setProgress] = useState(initial);

  const run = useEffectEvent(async (signal: AbortSignal): Promise<void> => {
    const ending = await work(signal, (next) => signal.aborted || setProgress(next)).then(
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
