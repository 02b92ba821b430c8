import type { ReactNode } from "react";
import type { Dollars, Origin } from "../../../engine/audit/dollars.ts";
import type { AuditReport } from "../../../engine/audit/report.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { answerWords } from "../../../i18n/messages/audit-answers.ts";
import { checkWords } from "../../../i18n/messages/audit-checks.ts";
import { costNotes, costStatement } from "../../../reports/audit/money.ts";
import { nameOfKind } from "../../../reports/audit/naming.ts";
import { Fold } from "../../../ui/controls/fold.tsx";
import { Stats } from "../../../ui/controls/lists.tsx";
import { FilterNote } from "../filter-fields.tsx";
import type { Answer } from "../store/use-answer.ts";
import { AnswerInWords } from "./answer-in-words.tsx";
import { Coins } from "./coins.tsx";
import { CostTable } from "./cost-table.tsx";
import { RunningChart } from "./running-chart.tsx";

function CostDetail({ dollars }: { dollars: Dollars }): ReactNode {
  const { cost: words } = useWords(answerWords);
  const checks = useWords(checkWords);
  const format = useFormat();
  const { origins, months, games, titles } = dollars;
  const nameOf = (origin: Origin): string => (origin === "operator" ? words.operator : checks.kinds[origin]);
  return (
    <>
      <Stats
        facts={(["staked", "net", "edge", "luck"] as const).map((figure) => [
          words[figure],
          format.dollars(dollars[figure]),
        ])}
      />
      {origins.length > 1 && (
        <CostTable
          heading={words.origin}
          sortedBy="staked"
          rows={origins.map((row) => ({ ...row, name: nameOf(row.key) }))}
        />
      )}
      {months.length > 0 && (
        <CostTable
          heading={words.month}
          sortedBy="name"
          rows={months.map((row) => ({ ...row, name: format.month(row.key), rank: row.key }))}
        />
      )}
      <CostTable
        heading={words.game}
        sortedBy="net"
        rows={games.map((row) => ({ ...row, name: nameOfKind(row.key, checks) }))}
      />
      {titles.length > 0 && (
        <CostTable
          heading={words.studioTitle}
          sortedBy="net"
          rows={titles.map((row) => ({ ...row, name: row.key || "?" }))}
        />
      )}
      <p className="note">{words.method}</p>
    </>
  );
}

export function CostAnswer({ report, answer }: { report: AuditReport; answer: Answer<Dollars> }): ReactNode {
  const { cost: words } = useWords(answerWords);
  const language = useLanguage();
  const { value: dollars, stale } = answer;
  if (!dollars) return null;
  const notes = costNotes(dollars, language);
  return (
    <section className="card stack gap-2 pb-0!" data-testid="audit-cost" aria-busy={stale}>
      <h2 className="heading">{words.title}</h2>
      <FilterNote />
      <AnswerInWords {...costStatement(dollars, language)} />
      {report.mismatch + report.payoutMismatch > 0 && (
        <p className="text-sm font-medium text-warn">{words.withFindings}</p>
      )}
      {dollars.staked > 0 && dollars.running.length > 2 && <RunningChart points={dollars.running} />}
      {notes.length > 0 && <p className="note">{notes.join(" ")}</p>}
      <div>
        {dollars.bets > 0 && (
          <Fold title={words.detail}>
            <CostDetail dollars={dollars} />
          </Fold>
        )}
        <Fold title={words.coins} unfold={dollars.bets === 0}>
          <Coins report={report} />
        </Fold>
      </div>
    </section>
  );
}
