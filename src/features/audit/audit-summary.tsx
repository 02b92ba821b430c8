import type { ReactNode } from "react";
import type { AuditReport } from "../../engine/audit/report.ts";
import { sum } from "../../engine/lists.ts";
import { useFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { auditWords } from "../../i18n/messages/audit.ts";
import { Announcer } from "../../ui/controls/announcer.tsx";
import { Notice, type Tone } from "../../ui/controls/notice.tsx";
import { Table } from "../../ui/controls/table.tsx";
import { DownloadButton } from "../../ui/exports/download-button.tsx";
import { TaskBar } from "../../ui/tasks/task-bar.tsx";
import { askAudit, cancelAudit, refreshAudit, useAudit } from "./audit-store.ts";

const TONES = {
  none: "warn",
  wrong: "bad",
  odd: "warn",
  doubts: "warn",
  nothingChecked: "info",
  payoutsOnly: "info",
  partial: "info",
  clean: "good",
} as const satisfies Record<string, Tone>;

/** The gravest thing that is true. "clean" is said only when everything given was read and checked. */
function overallVerdict(report: AuditReport, allRead: boolean): keyof typeof TONES {
  const { total, verified, payoutMatch } = report;
  if (total === 0) return "none";
  if (report.mismatch + report.payoutMismatch > 0) return "wrong";
  if (report.findings > 0) return "odd";
  if (report.doubts > 0) return "doubts";
  if (verified === 0) return payoutMatch > 0 ? "payoutsOnly" : "nothingChecked";
  return allRead && verified === total && payoutMatch === total ? "clean" : "partial";
}

function Verdict({ report, refused }: { report: AuditReport; refused: boolean }): ReactNode {
  const { verdict: words, counts, exports } = useWords(auditWords);
  const language = useLanguage();
  const format = useFormat();
  const count = (value: number): string => format.number(value);
  const allRead =
    !refused &&
    report.files.every(
      ({ problem, malformed }) => (problem ?? "no-bets") === "no-bets" && malformed.length === 0,
    );
  const verdict = overallVerdict(report, allRead);
  const title =
    verdict === "wrong" ? words.wrong(report.mismatch, report.payoutMismatch, count) : words[verdict];
  if (verdict === "none") return <Notice tone={TONES.none} title={title} />;

  const remarks = [
    words.scope(
      count(report.total),
      count(report.total - report.unchecked),
      count(report.total - report.payoutUnchecked),
    ),
    !allRead && words.incomplete,
    report.conflicts > 0 && words.conflicts(count(report.conflicts)),
    report.reusedNonces > 0 && words.reusedNonces(count(report.reusedNonces)),
    report.doubts > 0 && words.doubtCount(count(report.doubts)),
    report.repeats > 0 && words.repeats(count(report.repeats)),
  ].filter((remark) => remark !== false);

  return (
    <>
      <p className="note hidden print:block">{exports.printedBy}</p>
      <Notice tone={TONES[verdict]} title={title}>
        {remarks.map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
        {verdict === "wrong" && <p className="print:hidden">{words.advice}</p>}
      </Notice>
      <Table
        label={counts.checks}
        columns={[counts.checks, counts.outcomes, counts.payouts]}
        rows={[
          { cells: [counts.match, count(report.verified), count(report.payoutMatch)] },
          { cells: [counts.mismatch, count(report.mismatch), count(report.payoutMismatch)] },
          { cells: [counts.unchecked, count(report.unchecked), count(report.payoutUnchecked)] },
        ]}
      />
      <div className="flex flex-wrap gap-2 print:hidden">
        <DownloadButton
          label={exports.csv}
          fileName="cotejo-auditoria.csv"
          make={() => askAudit((api) => api.csv(language, navigator.language))}
        />
        <DownloadButton
          label={exports.json}
          fileName="cotejo-auditoria.json"
          make={() => askAudit((api) => api.json(report))}
        />
        <button type="button" className="button" onClick={() => print()}>
          {exports.print}
        </button>
      </div>
      <Announcer text={title} />
    </>
  );
}

export function AuditSummary(): ReactNode {
  const { verdict: words } = useWords(auditWords);
  const format = useFormat();
  const { files, filesRead, state, report, tooLarge, tooMany } = useAudit();
  const sizes = files.map((file) => file.size);
  const share = sum(sizes.slice(0, filesRead)) / Math.max(1, sum(sizes));
  return (
    <section
      className="card stack"
      data-testid="audit-summary"
      data-state={state}
      data-total={report?.total}
      data-verified={report?.verified}
      data-mismatch={report?.mismatch}
      data-unchecked={report?.unchecked}
      data-payout-mismatch={report?.payoutMismatch}
    >
      {state === "done" && report ? (
        <Verdict report={report} refused={tooMany || tooLarge.length > 0} />
      ) : (
        <>
          <h2 className="heading">{state === "running" ? words.running : words.stopped}</h2>
          <TaskBar
            task={{ state, cancel: cancelAudit, restart: refreshAudit }}
            share={share}
            detail={format.percent(share, 0)}
          />
        </>
      )}
    </section>
  );
}
