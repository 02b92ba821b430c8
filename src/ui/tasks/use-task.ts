import { useEffect, useEffectEvent, useState } from "react";
import { hashSeed } from "../../engine/fairness/commitment.ts";
import { changeEntry, readEntry } from "../links/history-entry.ts";
import { remembered } from "../pages/remembered.ts";

export type TaskState = "running" | "done" | "cancelled" | "failed";

export interface Task<Progress> {
  readonly state: TaskState;
  /** The last progress reported, which a cancelled task keeps. */
  readonly progress: Progress;
  cancel(): void;
  /** Goes on after Cancel or a failure. */
  resume(): void;
}

/** Long enough for typing to go on without starting a worker on every key. */
const START_DELAY = 120;

/**
 * Runs `work` while the component is mounted, from where it had got to. `name` is made of the work's input. Give the
 * component a `key` made of that too: a change then ends the work, so a late answer can never show under new input.
 */
export function useTask<Progress>(
  name: string,
  initial: Progress,
  work: (signal: AbortSignal, report: (progress: Progress) => void, from: Progress) => Promise<void>,
): Task<Progress> {
  const [memory] = useState(() => remembered(name, { state: "running" as TaskState, progress: initial }));
  const [state, setState] = useState(memory.state);
  const [progress, setProgress] = useState(memory.progress);

  useEffect(() => {
    if (readEntry().cancelled === hashSeed(name)) setState("cancelled");
  }, [name]);

  useEffect(() => {
    Object.assign(memory, { state, progress });
  });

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
    cancel() {
      changeEntry({ cancelled: hashSeed(name) });
      setState("cancelled");
    },
    resume() {
      changeEntry({ cancelled: undefined });
      setState("running");
    },
  };
}
