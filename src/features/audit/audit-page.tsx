import type { ReactNode } from "react";
import { useWords } from "../../i18n/language.ts";
import { auditWords } from "../../i18n/messages/audit.ts";
import { TextList } from "../../ui/controls/lists.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { Page } from "../../ui/pages/page.tsx";
import { FilesInput, SeedsInput } from "./audit-inputs.tsx";
import { showExample, useAudit } from "./audit-store.ts";
import { AuditSummary } from "./audit-summary.tsx";
import { BetList, mostTelling, PrintedBets } from "./bet-list.tsx";
import { Breakdown } from "./breakdown.tsx";
import { Money } from "./money.tsx";
import { SeedPairs } from "./seed-pairs.tsx";

function WhereToDownload(): ReactNode {
  const { start: words } = useWords(auditWords);
  return (
    <section className="card stack">
      <h2 className="heading">{words.title}</h2>
      <TextList items={words.steps} ordered />
      <p className="note">{words.privacy}</p>
      <button type="button" className="button button-primary self-start" onClick={showExample}>
        {words.example}
      </button>
    </section>
  );
}

export function AuditPage(): ReactNode {
  const words = useWords(auditWords);
  const { files, state, report, exampleSeed } = useAudit();
  const started = files.length > 0 || state === "failed";
  const stale = state === "running";
  const listFirst = report && mostTelling(report) !== "all";
  return (
    <Page title={words.title} lead={words.lead}>
      <div className="workbench">
        <div className="card stack gap-3 print:hidden">
          <FilesInput />
          <SeedsInput />
        </div>
        <div className="stack">
          {exampleSeed && <Notice tone="info" title={words.example} />}
          {started ? <AuditSummary /> : <WhereToDownload />}
          {report && report.total > 0 && (
            <div className={`stack ${stale ? "opacity-30" : ""}`} inert={stale}>
              <PrintedBets report={report} show="findings" />
              <PrintedBets report={report} show="doubts" />
              {listFirst && <BetList report={report} />}
              <Breakdown report={report} />
              <SeedPairs pairs={report.pairs} />
              <Money report={report} />
              {!listFirst && <BetList report={report} />}
            </div>
          )}
        </div>
      </div>
    </Page>
  );
}
