import type { ReactNode } from "react";
import { isDamaged } from "../../engine/audit/reading/files/file-report.ts";
import { hasLuck } from "../../reports/audit/luck-in-words.ts";
import { hasTransfers } from "../../reports/audit/transfers-in-words.ts";
import type { Checked } from "../../reports/audit/verdicts-in-words.ts";
import { ChecksCard, PrintedChecks } from "./answers/checks-card.tsx";
import { CostCard } from "./answers/cost-card.tsx";
import { LuckCard } from "./answers/luck-card.tsx";
import { Summary } from "./answers/summary.tsx";
import { UnreadShapes } from "./answers/unread-shapes.tsx";
import { BetList, PrintedBets } from "./bets/bet-list.tsx";
import { SendCard } from "./exports/send-card.tsx";
import { ReportFilter } from "./report-filter.tsx";
import { useAudit } from "./store/audit-store.ts";
import { useAnswer } from "./store/use-answer.ts";
import { useQuery } from "./store/view-store.ts";
import { BiggestCard } from "./story/biggest-card.tsx";
import { DaysCard } from "./story/days-card.tsx";
import { HowItWent } from "./story/how-it-went.tsx";
import { TransfersCard } from "./story/transfers-card.tsx";
import { WhereCard } from "./story/where-card.tsx";
import type { Figures } from "./worker/audit.worker.ts";

const COLUMN = "stack max-sm:gap-2";
const TWO_COLUMNS = "grid grid-cols-1 gap-2 sm:gap-4 lg:grid-cols-2 print:flex print:flex-col";

/** Dims figures that answer an earlier question, until the new ones come. */
function Pending({
  isStale,
  className = "",
  children,
}: {
  isStale: boolean;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={`${COLUMN} ${isStale ? "opacity-30" : ""} ${className}`} aria-busy={isStale}>
      {children}
    </div>
  );
}

/** What follows the printout's first page. */
function Details({
  checked,
  figures,
  transfers,
}: {
  checked: Checked;
  figures: Figures;
  transfers: ReactNode;
}): ReactNode {
  const { report } = checked;
  const hasStory = figures.dollars.staked > 0;
  return (
    <>
      <PrintedChecks checked={checked} />
      {hasStory && (
        <div className={`${TWO_COLUMNS} *:only:col-span-full empty:hidden`}>
          <DaysCard story={figures.story} />
          {hasLuck(figures.dollars) && <LuckCard report={report} figures={figures} />}
        </div>
      )}
      <div className={`${TWO_COLUMNS} *:only:col-span-full empty:hidden`}>
        {hasStory && <BiggestCard story={figures.story} />}
        {transfers}
      </div>
      {hasStory && <WhereCard dollars={figures.dollars} />}
    </>
  );
}

export function Report(): ReactNode {
  const { state, report, test, transfers } = useAudit();
  const withBets = report?.total ? report : undefined;
  const { value: figures, stale } = useAnswer(withBets, "figures", useQuery(), (api, query) =>
    api.figures(query),
  );
  const checked = report &&
    test && { report, test, allRead: state === "done" && !report.files.some(isDamaged) };
  const isRunning = state === "running";
  const transfersCard = report && transfers && hasTransfers(transfers) && (
    <TransfersCard transfers={transfers} files={report.files} />
  );

  return (
    <div className={`${COLUMN} print:[zoom:0.8]`}>
      {withBets && <ReportFilter report={withBets} />}
      <div className={`${TWO_COLUMNS} print:break-after-page`}>
        <div
          className={`${COLUMN} *:last:flex-1`}
          data-testid="audit-summary"
          data-state={state}
          data-total={report?.total}
          data-verified={report?.verified}
          data-mismatch={report?.mismatch}
          data-unchecked={report?.unchecked}
          data-payout-mismatch={report?.payoutMismatch}
        >
          <Summary checked={checked} figures={stale ? undefined : figures} />
          <ChecksCard checked={withBets && checked} />
        </div>
        <Pending
          isStale={isRunning || Boolean(withBets && stale)}
          className="*:last:flex-1 print:flex-row print:gap-8 print:*:flex-1"
        >
          {withBets && figures && <CostCard report={withBets} dollars={figures.dollars} />}
          {figures && <HowItWent {...figures} />}
          {!withBets && transfersCard}
        </Pending>
      </div>
      {checked && figures && (
        <Pending isStale={isRunning || stale}>
          <Details checked={checked} figures={figures} transfers={transfersCard} />
        </Pending>
      )}
      {report && (withBets ? figures : transfersCard) && (
        <div className={`${COLUMN} ${isRunning ? "opacity-30" : ""}`} inert={isRunning}>
          {withBets && <BetList report={report} isSteady={!stale} />}
          <PrintedBets report={report} show="findings" />
          <PrintedBets report={report} show="doubts" />
          <SendCard report={report} />
          <UnreadShapes samples={report.samples} />
        </div>
      )}
    </div>
  );
}
