import type { ReactNode } from "react";
import { useWords } from "../../i18n/language.ts";
import { taskWords } from "../../i18n/messages/task-words.ts";
import { Notice } from "../controls/notice.tsx";
import type { Task } from "./use-task.ts";

interface TaskBarProps {
  task: Pick<Task<unknown>, "state" | "cancel" | "resume">;
  /** From 0 to 1. */
  share: number;
  detail: string;
}

/** Progress with Cancel; then, if the work did not finish, a way to go on, which a second tap on Cancel cannot reach. */
export function TaskBar({ task: { state, cancel, resume }, share, detail }: TaskBarProps): ReactNode {
  const words = useWords(taskWords);
  if (state === "done") return null;
  return (
    <>
      {state === "failed" && (
        <Notice tone="bad" role="alert">
          {words.failed}
        </Notice>
      )}
      <div className="flex items-center gap-2">
        <div className="min-w-0 flex-1 text-sm">
          <progress value={share} aria-label={words.progress} className="mb-1" />
          {detail}
        </div>
        {state !== "running" && (
          <button type="button" className="button" onClick={resume}>
            {words.resume}
          </button>
        )}
        <button
          type="button"
          className="button touch-manipulation"
          disabled={state !== "running"}
          onClick={cancel}
        >
          {words.cancel}
        </button>
      </div>
    </>
  );
}
