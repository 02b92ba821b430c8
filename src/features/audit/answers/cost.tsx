import type { ReactNode } from "react";
import type { Dollars, Origin } from "../../../engine/audit/dollars.ts";
import type { AuditReport } from "../../../engine/audit/report.ts";
import { keysOf } from "../../../engine/lists.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { answerWords } from "../../../i18n/messages/audit-answers.ts";
import { checkWords } from "../../../i18n/messages/audit-checks.ts";
import { Fold } from "../../../ui/controls/fold.tsx";
import { Stats } from "../../../ui/controls/lists.tsx";
import { FilterNote } from "../filter-fields.tsx";
import { nameOfKind } from "../naming.ts";
import type { Answer } from "../store/use-answer.ts";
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

function CostInWords({ dollars }: { dollars: Dollars }): ReactNode {
  const { cost: words } = useWords(answerWords);
  const format = useFormat();
  const { bets, staked, net, edge, luck } = dollars;
  const size = (sum: number): string => format.dollars(Math.abs(sum));
  if (bets === 0 && keysOf(dollars.leftOut).length === 0) return <p>{words.noneSelected}</p>;
  if (staked === 0) return <p>{bets > 0 ? words.nothingStaked : words.noDollars}</p>;
  return (
    <>
      <p className="text-lg font-semibold">{words[net < 0 ? "down" : "up"](size(staked), size(net))}</p>
      <p>
        {edge < 0 && words.edgeCost(size(edge))} {words[luck < 0 ? "luckTook" : "luckGave"](size(luck))}
      </p>
    </>
  );
}

export function CostAnswer({ report, answer }: { report: AuditReport; answer: Answer<Dollars> }): ReactNode {
  const { cost: words } = useWords(answerWords);
  const format = useFormat();
  const { value: dollars, stale } = answer;
  if (!dollars) return null;
  const leftOut = keysOf(dollars.leftOut).map(
    (reason) => `${words.leftOut[reason]} (${format.number(dollars.leftOut[reason] ?? 0)})`,
  );
  const notes = [
    leftOut.length > 0 && words.leftOutList(format.list(leftOut)),
    dollars.unknownEdge > 0 && words.unknownEdge(format.number(dollars.unknownEdge)),
  ].filter(Boolean);
  return (
    <section className="card stack gap-2 pb-0!" data-testid="audit-cost" aria-busy={stale}>
      <h2 className="heading">{words.title}</h2>
      <FilterNote />
      <CostInWords dollars={dollars} />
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
