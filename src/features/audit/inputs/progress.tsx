import type { ReactNode } from "react";
import { sum } from "../../../engine/lists.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { fileWords } from "../../../i18n/messages/audit-file-words.ts";
import { auditWords } from "../../../i18n/messages/audit-words.ts";
import { Notice } from "../../../ui/controls/notice.tsx";
import { TaskBar } from "../../../ui/tasks/task-bar.tsx";
import type { TaskState } from "../../../ui/tasks/use-task.ts";
import { cancelAudit, goOnPastPause, refreshAudit, useAudit } from "../store/audit-store.ts";
import type { Source } from "../store/sources.ts";

const bytesOf = (sources: readonly Source[]): number => sum(sources.map(({ blob }) => blob?.size ?? 0));

/** Stands in for the answers while the files are being read, or if that was stopped. */
export function Progress({ state }: { state: TaskState }): ReactNode {
  const { verdict: words } = useWords(auditWords);
  const format = useFormat();
  const { sources, bets } = useAudit();
  return (
    <div className="stack gap-3">
      <p className="font-semibold">{state === "running" ? words.running : words.stopped}</p>
      <TaskBar
        task={{ state, cancel: cancelAudit, resume: refreshAudit }}
        share={bytesOf(sources.filter(({ isRead }) => isRead)) / Math.max(1, bytesOf(sources))}
        detail={words.betsRead(format.number(bets))}
      />
    </div>
  );
}

export function PauseNotice(): ReactNode {
  const { pause: words } = useWords(fileWords);
  const format = useFormat();
  const bets = useAudit((audit) => audit.bets);
  return (
    <Notice tone="warn" title={words.title(format.number(bets))} data-testid="audit-pause">
      <p>{words.why}</p>
      <button type="button" className="button self-start print:hidden" onClick={goOnPastPause}>
        {words.goOn}
      </button>
    </Notice>
  );
}
