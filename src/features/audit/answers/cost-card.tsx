import type { ReactNode } from "react";
import type { Dollars } from "../../../engine/audit/figures/dollars.ts";
import type { AuditReport } from "../../../engine/audit/report/report.ts";
import { useLanguage, useWords } from "../../../i18n/language.ts";
import { costWords } from "../../../i18n/messages/audit-cost-words.ts";
import { costliestMistakes, costNotes } from "../../../reports/audit/cost-in-words.ts";
import { Fold } from "../../../ui/controls/fold.tsx";
import { ReportCard } from "../report-card.tsx";
import { goToList } from "../store/view-store.ts";
import { Coins } from "./coins.tsx";
import { LedgerSum } from "./ledger.tsx";

function CostliestMistakes({ dollars }: { dollars: Dollars }): ReactNode {
  const { mistakes: words } = useWords(costWords);
  const mistakes = costliestMistakes(dollars, useLanguage());
  if (mistakes.length === 0) return null;
  return (
    <div className="stack gap-1 text-sm" data-testid="audit-mistakes">
      <h3 className="font-semibold">{words.title}</h3>
      <ul>
        {mistakes.map(({ game, kind, text, better }) => (
          <li key={kind}>
            <button
              type="button"
              className="min-h-11 text-left print:min-h-0"
              onClick={() => goToList({ show: "all", mistake: { game, kind } })}
            >
              <span className="link print:text-ink print:no-underline">{text}</span>.{" "}
              <span className="text-muted">{better}</span>
            </button>
          </li>
        ))}
      </ul>
      <p>{words.stillLoses}</p>
    </div>
  );
}

export function CostCard({ report, dollars }: { report: AuditReport; dollars: Dollars }): ReactNode {
  const words = useWords(costWords);
  const notes = costNotes(dollars, useLanguage());
  return (
    <ReportCard title={words.title} className="pb-0!" data-testid="audit-cost">
      {dollars.staked > 0 && <LedgerSum dollars={dollars} />}
      <CostliestMistakes dollars={dollars} />
      {notes.length > 0 && <p className="note">{notes.join(" ")}</p>}
      <Fold title={words.coins} unfold={dollars.bets === 0}>
        <Coins report={report} />
        <p className="note">{words.method}</p>
      </Fold>
    </ReportCard>
  );
}
