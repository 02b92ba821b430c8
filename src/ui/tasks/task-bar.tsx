import type { ReactNode } from "react";
import { useWords } from "../../i18n/language.ts";
import { taskWords } from "../../i18n/messages/task-words.ts";
import { Notice } from "../controls/notice.tsx";
import type { Task } from "./use-task.ts";

interface TaskBarProps {
  task: Pick<Task<unknown>, "state" | "cancel" | "restart">;
  /** From 0 to 1. */
  share: number;
  detail: string;
}

/** Progress with Cancel; then, if the work did not finish, a way to start it again. */
export function TaskBar({ task: { state, cancel, restart }, share, detail }: TaskBarProps): ReactNode {
  const words = useWords(taskWords);
  if (state === "done") return null;
  return (
    <>
      {state === "failed" && (
        <Notice tone="bad" role="alert">
          {words.failed}
        </Notice>
      )}
      <div className="flex items-center gap-3">
        <div className="min-w-0 flex-1 text-sm">
          <progress
            value={share}
            aria-label={words.progress}
            className="mb-1 block h-3 w-full accent-accent"
          />
          {detail}
        </div>
        <button type="button" className="button" onClick={state === "running" ? cancel : restart}>
          {state === "running" ? words.cancel : words.restart}
        </button>
      </div>
    </>
  );
}
