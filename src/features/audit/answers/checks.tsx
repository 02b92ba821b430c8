import type { ReactNode } from "react";
import type { AuditReport } from "../../../engine/audit/report.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { auditWords } from "../../../i18n/messages/audit.ts";
import { complaintsAbout } from "../../../reports/audit/complaints.ts";
import { checksStatement } from "../../../reports/audit/verdicts.ts";
import { Announcer } from "../../../ui/controls/announcer.tsx";
import { Notice } from "../../../ui/controls/notice.tsx";
import type { Row } from "../../../ui/controls/table.tsx";
import { Table } from "../../../ui/controls/table.tsx";
import { BET_LIST_ID } from "../bets/bet-list.tsx";
import { changeView, FIRST_VIEW } from "../store/view-store.ts";
import { Breakdown } from "./breakdown.tsx";

export function ChecksVerdict({ report, allRead }: { report: AuditReport; allRead: boolean }): ReactNode {
  const { verdict: words } = useWords(auditWords);
  const language = useLanguage();
  const { tone, title = "", lines } = checksStatement(report, allRead, language);
  if (report.total === 0) return <Notice {...{ tone, title }} />;

  function showGravest(): void {
    changeView({ ...FIRST_VIEW });
    document.getElementById(BET_LIST_ID)?.focus();
  }

  return (
    <Notice {...{ tone, title }}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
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
