import type { ReactNode } from "react";
import type { AuditReport } from "../../../engine/audit/report.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { auditWords } from "../../../i18n/messages/audit.ts";
import { checkWords } from "../../../i18n/messages/audit-checks.ts";
import { nameOfKind } from "../../../reports/audit/naming.ts";
import { Table } from "../../../ui/controls/table.tsx";

export function Breakdown({ report: { reasons, games } }: { report: AuditReport }): ReactNode {
  const { breakdown: words, counts } = useWords(auditWords);
  const checks = useWords(checkWords);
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
      {reasons.length > 0 && (
        <>
          <h3 className="font-semibold">{words.reasons}</h3>
          <Table
            label={words.reasons}
            columns={[words.reason, counts.outcomes, counts.payouts]}
            rows={reasons.map(({ reason, outcomes, payouts }) => ({
              cells: [checks.reasons[reason], format.number(outcomes), format.number(payouts)],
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
