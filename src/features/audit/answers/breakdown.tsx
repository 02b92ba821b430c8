import type { ReactNode } from "react";
import type { AuditReport } from "../../../engine/audit/report/report.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { checkWords } from "../../../i18n/messages/audit-check-words.ts";
import { auditWords } from "../../../i18n/messages/audit-words.ts";
import { nameOfKind, reasonInWords } from "../../../reports/audit/naming.ts";
import type { Row } from "../../../ui/controls/table.tsx";
import { Table } from "../../../ui/controls/table.tsx";

function Counts({ report }: { report: AuditReport }): ReactNode {
  const { counts } = useWords(auditWords);
  const format = useFormat();
  const row = (name: string, ...figures: number[]): Row => ({
    cells: [name, ...figures.map((figure) => format.number(figure))],
  });
  return (
    <Table
      label={counts.checks}
      columns={[counts.checks, counts.outcomes, counts.payouts]}
      rows={[
        row(counts.match, report.verified, report.payoutMatch),
        row(counts.mismatch, report.mismatch, report.payoutMismatch),
        row(counts.unchecked, report.unchecked, report.payoutUnchecked),
      ]}
    />
  );
}

export function Breakdown({ report }: { report: AuditReport }): ReactNode {
  const { reasons, games } = report;
  const { breakdown: words, counts } = useWords(auditWords);
  const checks = useWords(checkWords);
  const language = useLanguage();
  const format = useFormat();
  const score = (right: number, wrong: number): ReactNode =>
    right + wrong === 0 ? (
      "–"
    ) : (
      <span className={wrong > 0 ? "font-semibold text-bad" : ""}>
        {words.outOf(format.number(right), format.number(right + wrong))}
      </span>
    );
  return (
    <>
      <Counts report={report} />
      {reasons.length > 0 && (
        <>
          <h3 className="font-semibold">{words.reasons}</h3>
          <Table
            label={words.reasons}
            columns={[words.reason, counts.outcomes, counts.payouts]}
            rows={reasons.map(({ reason, outcomes, payouts }) => ({
              cells: [reasonInWords(reason, language), format.number(outcomes), format.number(payouts)],
            }))}
          />
        </>
      )}
      <h3 className="font-semibold">{words.games}</h3>
      <p className="note">{words.help}</p>
      <Table
        label={words.games}
        columns={[words.game, words.bets, counts.outcomes, counts.payouts]}
        rows={games.map((game) => ({
          cells: [
            nameOfKind(game.game, checks),
            format.number(game.total),
            score(game.verified, game.mismatch),
            score(game.payoutMatch, game.payoutMismatch),
          ],
        }))}
      />
    </>
  );
}
