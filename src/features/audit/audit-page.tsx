import type { ReactNode } from "react";
import { useEffect } from "react";
import type { AuditReport } from "../../engine/audit/report.ts";
import { useWords } from "../../i18n/language.ts";
import { auditWords } from "../../i18n/messages/audit.ts";
import { TextList } from "../../ui/controls/lists.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { Answer } from "../../ui/pages/answer.tsx";
import { Page } from "../../ui/pages/page.tsx";
import { Cheated } from "./answers/cheated.tsx";
import { CostAnswer } from "./answers/cost.tsx";
import { LuckAnswer } from "./answers/luck.tsx";
import { UnreadShapes } from "./answers/unread-shapes.tsx";
import { BetList, PrintedBets } from "./bets/bet-list.tsx";
import { SendCard } from "./exports/send-card.tsx";
import { FilterFields } from "./filter-fields.tsx";
import { FilesInput } from "./inputs/files-input.tsx";
import { KeepInput } from "./inputs/keep-input.tsx";
import { SeedsInput } from "./inputs/seeds-input.tsx";
import { SeedPairs } from "./seed-pairs.tsx";
import { showExample, useAudit } from "./store/audit-store.ts";
import { followStorage } from "./store/keep-store.ts";
import { guardAgainstReloads } from "./store/reload-guard.ts";
import { useAnswer } from "./store/use-answer.ts";
import { useView } from "./store/view-store.ts";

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

/** All that follows the first answer. */
function Report({ report }: { report: AuditReport }): ReactNode {
  const filter = useView((view) => view.filter);
  const dollars = useAnswer(report, "dollars", filter, (api, query) => api.dollars(query));
  return (
    <>
      <CostAnswer report={report} answer={dollars} />
      {/* The worker answers in turn, so luck, which is slow, is asked for last. */}
      {dollars.value && <LuckAnswer report={report} dollars={dollars.value} />}
      <FilterFields report={report} />
      <BetList report={report} />
      <PrintedBets report={report} show="findings" />
      <PrintedBets report={report} show="doubts" />
      <SendCard report={report} />
      <UnreadShapes samples={report.samples} />
      <SeedPairs pairs={report.pairs} />
    </>
  );
}

export function AuditPage(): ReactNode {
  const words = useWords(auditWords);
  const { sources, state, report, exampleSeed, additions } = useAudit();
  const started = sources.some((source) => source.blob) || state === "failed";
  useEffect(followStorage, []);
  useEffect(guardAgainstReloads, []);
  const stale = state === "running";
  return (
    <Page title={words.title} lead={words.lead}>
      <div className="workbench">
        <div className="card stack gap-3 print:hidden">
          <FilesInput />
          {!started && <SeedsInput />}
          <KeepInput />
        </div>
        <Answer occasion={additions} ready={!stale && Boolean(report?.total)}>
          {exampleSeed && <Notice tone="info" title={words.example} />}
          {started ? <Cheated /> : <WhereToDownload />}
          {report && report.total > 0 && (
            <div className={`stack ${stale ? "opacity-30" : ""}`} inert={stale}>
              <Report report={report} />
            </div>
          )}
        </Answer>
      </div>
    </Page>
  );
}
