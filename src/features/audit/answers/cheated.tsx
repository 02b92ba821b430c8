import type { ReactNode } from "react";
import { isDamaged } from "../../../engine/audit/files/file-report.ts";
import { sum } from "../../../engine/lists.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { auditWords } from "../../../i18n/messages/audit.ts";
import { answerWords } from "../../../i18n/messages/audit-answers.ts";
import { fileWords } from "../../../i18n/messages/audit-files.ts";
import { Fold } from "../../../ui/controls/fold.tsx";
import { Notice } from "../../../ui/controls/notice.tsx";
import { TaskBar } from "../../../ui/tasks/task-bar.tsx";
import { SeedsInput } from "../inputs/seeds-input.tsx";
import { cancelAudit, goOnPastPause, refreshAudit, useAudit } from "../store/audit-store.ts";
import { useKeep } from "../store/keep-store.ts";
import type { Source } from "../store/sources.ts";
import { ChecksDetail, ChecksVerdict } from "./checks.tsx";
import { NextSeed } from "./next-seed.tsx";
import { RiggingDetail, RiggingVerdict } from "./rigging.tsx";

/** The first answer, and the box for the seeds that would complete it. */
export function Cheated(): ReactNode {
  const { verdict: words, exports } = useWords(auditWords);
  const { cheated, rigging } = useWords(answerWords);
  const format = useFormat();
  const { pause } = useWords(fileWords);
  const { sources, state, bets, report, test } = useAudit();
  const storageDamaged = useKeep((keep) => keep.fault === "damaged");
  const bytesOf = (some: readonly Source[]): number => sum(some.map(({ blob }) => blob?.size ?? 0));
  const share = bytesOf(sources.filter(({ isRead }) => isRead)) / Math.max(1, bytesOf(sources));
  const allRead = state === "done" && !storageDamaged && !report?.files.some(isDamaged);
  const hasBets = report && test && report.total > 0;
  return (
    <section
      className={`card stack gap-3 ${hasBets ? "pb-0!" : ""}`}
      data-testid="audit-summary"
      data-state={state}
      data-total={report?.total}
      data-verified={report?.verified}
      data-mismatch={report?.mismatch}
      data-unchecked={report?.unchecked}
      data-payout-mismatch={report?.payoutMismatch}
    >
      <p className="note hidden print:block">{exports.printedBy}</p>
      <h2 className="heading">{cheated.title}</h2>
      {state === "paused" && (
        <Notice tone="warn" title={pause.title(format.number(bets))} data-testid="audit-pause">
          <p>{pause.why}</p>
          <button type="button" className="button self-start print:hidden" onClick={goOnPastPause}>
            {pause.goOn}
          </button>
        </Notice>
      )}
      {state === "done" || state === "paused" ? (
        report && (
          <>
            <ChecksVerdict {...{ report, allRead }} />
            {hasBets && <RiggingVerdict test={test} />}
          </>
        )
      ) : (
        <>
          <p className="font-semibold">{state === "running" ? words.running : words.stopped}</p>
          <TaskBar
            task={{ state, cancel: cancelAudit, restart: refreshAudit }}
            share={share}
            detail={words.betsRead(format.number(bets))}
          />
        </>
      )}
      <div className="stack gap-3 print:hidden">
        {report && <NextSeed pairs={report.pairs} />}
        <SeedsInput />
      </div>
      {hasBets && (
        <div>
          <Fold title={cheated.checks} printed>
            <ChecksDetail report={report} />
          </Fold>
          <Fold title={rigging.title} printed>
            <RiggingDetail test={test} total={report.total} />
          </Fold>
        </div>
      )}
    </section>
  );
}
