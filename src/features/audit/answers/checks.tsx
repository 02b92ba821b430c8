import type { ReactNode } from "react";
import type { AuditReport } from "../../../engine/audit/report.ts";
import { sum } from "../../../engine/lists.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { auditWords } from "../../../i18n/messages/audit.ts";
import { checkWords } from "../../../i18n/messages/audit-checks.ts";
import { Announcer } from "../../../ui/controls/announcer.tsx";
import type { Tone } from "../../../ui/controls/notice.tsx";
import { Notice } from "../../../ui/controls/notice.tsx";
import type { Row } from "../../../ui/controls/table.tsx";
import { Table } from "../../../ui/controls/table.tsx";
import { BET_LIST_ID } from "../bets/bet-list.tsx";
import { complaintsAbout } from "../file-complaints.ts";
import { nameOfKind } from "../naming.ts";
import { changeView, FIRST_VIEW } from "../store/view-store.ts";
import { Breakdown } from "./breakdown.tsx";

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

export function ChecksVerdict({ report, allRead }: { report: AuditReport; allRead: boolean }): ReactNode {
  const { verdict: words } = useWords(auditWords);
  const format = useFormat();
  const count = (value: number): string => format.number(value);
  const checks = useWords(checkWords);
  const language = useLanguage();
  const uncommitted = sum(report.pairs.filter((pair) => !pair.committed).map((pair) => pair.total));
  const foreign = report.files.filter(({ problem }) => problem === "foreign").length;
  const verdict = overallVerdict(report, allRead && uncommitted === 0);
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
    foreign > 0 && words.betless(count(foreign)),
    report.conflicts > 0 && words.conflicts(count(report.conflicts)),
    report.reusedNonces > 0 && words.reusedNonces(count(report.reusedNonces)),
    report.doubts > 0 && words.doubtCount(count(report.doubts)),
    report.misread.length > 0 &&
      words.misread(format.list(report.misread.map((game) => nameOfKind(game, checks)))),
    uncommitted > 0 && words.uncommitted(count(uncommitted)),
    report.repeats > 0 && words.repeats(count(report.repeats)),
  ].filter((remark) => remark !== false);

  function showGravest(): void {
    changeView({ ...FIRST_VIEW });
    document.getElementById(BET_LIST_ID)?.focus();
  }

  return (
    <Notice tone={TONES[verdict]} title={title}>
      {remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      <p className="hidden print:block">{complaintsAbout(report.files, language).join(" ")}</p>
      {report.findings + report.doubts > 0 && (
        <button type="button" className="button self-start print:hidden" onClick={showGravest}>
          {report.findings > 0 ? words.seeFindings : words.seeDoubts}
        </button>
      )}
      <Announcer text={title} />
    </Notice>
  );
}

export function ChecksDetail({ report }: { report: AuditReport }): ReactNode {
  const { counts } = useWords(auditWords);
  const format = useFormat();
  const row = (name: string, ...figures: number[]): Row => ({
    cells: [name, ...figures.map((figure) => format.number(figure))],
  });
  return (
    <>
      <Table
        label={counts.checks}
        columns={[counts.checks, counts.outcomes, counts.payouts]}
        rows={[
          row(counts.match, report.verified, report.payoutMatch),
          row(counts.mismatch, report.mismatch, report.payoutMismatch),
          row(counts.unchecked, report.unchecked, report.payoutUnchecked),
        ]}
      />
      <Breakdown report={report} />
    </>
  );
}
