import type { ReactNode } from "react";
import type { AuditReport } from "../../engine/audit/report.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { auditWords } from "../../i18n/messages/audit.ts";
import { checkWords } from "../../i18n/messages/audit-checks.ts";
import { Table } from "../../ui/table.tsx";
import { nameOfKind } from "./naming.ts";

export function Breakdown({ report: { reasons, games } }: { report: AuditReport }): ReactNode {
  const { breakdown: words, counts } = useWords(auditWords);
  const checks = useWords(checkWords);
  const format = useFormat();
  const row = (name: string, ...values: number[]): { cells: string[] } => ({
    cells: [name, ...values.map((value) => format.number(value))],
  });
  return (
    <section className="card stack gap-2">
      {reasons.length > 0 && (
        <>
          <h2 className="heading">{words.reasons}</h2>
          <Table
            label={words.reasons}
            columns={[words.reason, counts.outcomes, counts.payouts]}
            rows={reasons.map(({ reason, outcomes, payouts }) =>
              row(checks.reasons[reason], outcomes, payouts),
            )}
          />
        </>
      )}
      <h2 className="heading not-first:mt-3">{words.games}</h2>
      <Table
        label={words.games}
        columns={[words.game, words.bets, words.verified, words.paid, words.errors]}
        rows={games.map((game) =>
          row(
            nameOfKind(game.game, checks),
            game.total,
            game.verified,
            game.payoutMatch,
            game.mismatch + game.payoutMismatch,
          ),
        )}
      />
    </section>
  );
}
