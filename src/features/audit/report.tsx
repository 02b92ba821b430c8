import { type ReactNode, useMemo } from "react";
import type { AuditResult } from "../../engine/audit/report/result.ts";
import { useLanguage } from "../../i18n/language.ts";
import { cheatedWords } from "../../i18n/messages/audit-cheated-words.ts";
import { composeReport } from "../../reports/audit/compose.ts";
import type { Section } from "../../reports/audit/document.ts";
import { hasTransfers } from "../../reports/audit/sections/transfers.ts";
import { Announcer } from "../../ui/controls/announcer.tsx";
import { BetList, PrintedBets } from "./bets/bet-list.tsx";
import { Blocks, Card } from "./document/blocks.tsx";
import { PrintedProvenance } from "./exports/provenance.tsx";
import { SendCard } from "./exports/send-card.tsx";
import { UnreadShapes } from "./exports/unread-shapes.tsx";
import { PauseNotice, Progress } from "./inputs/progress.tsx";
import { SeedsInput } from "./inputs/seeds-input.tsx";
import { FilterNote, ReportFilter } from "./report-filter.tsx";
import { useAudit } from "./store/audit-store.ts";
import { type Answer, useAnswer } from "./store/use-answer.ts";
import { useLimits, useQuery } from "./store/view-store.ts";

const COLUMN = "stack max-sm:gap-2";
const TWO_COLUMNS =
  "grid grid-cols-1 items-start gap-2 sm:gap-4 lg:grid-cols-2 print:flex print:flex-col print:items-stretch";

/** The worker answers in turn and luck is slow, so it is asked for only once the rest has come. */
function useResult(): Answer<AuditResult> {
  const [report, query] = [useAudit((audit) => audit.report), useQuery()];
  const { value: result, stale } = useAnswer(report, "result", query, (api) => api.result(query));
  const lucky = useAnswer(stale ? undefined : report, "luck", query, (api) => api.luck(query));
  const luck = lucky.stale ? undefined : lucky.value;
  const limits = useLimits();
  const isAdjusted = !stale && Object.values(limits).some(Boolean);
  const { value: habits } = useAnswer(isAdjusted ? report : undefined, "habits", [limits, query], (api) =>
    api.habits(limits, query),
  );
  return {
    value: useMemo(() => result && { ...result, luck, ...(habits && { habits }) }, [result, luck, habits]),
    stale,
  };
}

const cards = (sections: readonly Section[] = []): ReactNode =>
  sections.map((section) => <Card key={section.id ?? section.title} {...section} />);

export function Report(): ReactNode {
  const language = useLanguage();
  const { state: reading, report } = useAudit();
  const { value: result, stale } = useResult();
  const document = useMemo(() => result && composeReport(result, language), [result, language]);
  const hasEnded = reading === "done" || reading === "paused";
  const state = hasEnded && stale ? "running" : reading;
  const isCurrent = hasEnded && !stale;
  // What answers an earlier question keeps its place, so that nothing moves under the player's finger.
  const dimmed = isCurrent ? "" : "opacity-30";
  const [verdict] = document?.summary.flatMap((block) => ("tone" in block ? block.title : [])) ?? [];
  const details = document?.details ?? [];
  const half = Math.ceil(details.length / 3);

  return (
    <div className={`${COLUMN} print:[zoom:0.8]`}>
      {report && report.total > 0 && <ReportFilter report={report} />}
      <div className={`${TWO_COLUMNS} print:break-after-page`}>
        <div
          className={`${COLUMN} print:contents`}
          data-testid="audit-summary"
          data-state={state}
          data-total={report?.total}
          data-verified={report?.verified}
          data-mismatch={report?.mismatch}
          data-unchecked={report?.unchecked}
          data-payout-mismatch={report?.payoutMismatch}
        >
          <section className="card grid grid-cols-1 *:col-start-1 *:row-start-1">
            <div className={`stack gap-3 ${isCurrent ? "" : "invisible"}`}>
              {state === "paused" && <PauseNotice />}
              <FilterNote />
              <Blocks blocks={document?.summary ?? []} />
            </div>
            {state !== "done" && state !== "paused" && <Progress state={state} />}
            <Announcer text={isCurrent ? (verdict ?? "") : ""} />
          </section>
          <section className="card stack gap-3 print:order-last">
            {Boolean(report?.total) && <h2 className="heading">{cheatedWords[language].next.title}</h2>}
            <Blocks blocks={document?.advice ?? []} />
            <div className="stack gap-3 print:hidden">
              <SeedsInput />
            </div>
          </section>
          <div className={`empty:hidden print:order-last ${dimmed}`}>{cards(document?.remedies)}</div>
        </div>
        <div
          className={`${COLUMN} ${dimmed} print:flex-row print:gap-8 print:*:flex-1`}
          aria-busy={!isCurrent}
        >
          {cards(document?.overview)}
        </div>
      </div>
      <div className={`${TWO_COLUMNS} ${dimmed}`} aria-busy={!isCurrent}>
        {[details.slice(0, half), details.slice(half)].map((column, side) => (
          <div key={side} className={COLUMN}>
            {cards(column)}
          </div>
        ))}
      </div>
      {report && result && (report.total > 0 || hasTransfers(result.transfers)) && (
        <div className={`${COLUMN} ${hasEnded ? "" : "opacity-30"}`} inert={!hasEnded}>
          {report.total > 0 && <BetList report={report} isSteady={!stale} />}
          <PrintedBets report={report} show="findings" />
          <PrintedBets report={report} show="doubts" />
          <SendCard report={report} />
          <UnreadShapes samples={report.samples} />
          {result.luck && <PrintedProvenance report={report} />}
        </div>
      )}
    </div>
  );
}
