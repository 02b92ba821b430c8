import type { ReactNode } from "react";
import type { Dollars } from "../../../engine/audit/dollars.ts";
import type { AuditReport } from "../../../engine/audit/report.ts";
import type { Luck } from "../../../engine/luck/luck.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { answerWords } from "../../../i18n/messages/audit-answers.ts";
import { luckStatement } from "../../../reports/audit/money.ts";
import { Fold } from "../../../ui/controls/fold.tsx";
import { FilterNote } from "../filter-fields.tsx";
import { useAnswer } from "../store/use-answer.ts";
import { useView } from "../store/view-store.ts";
import { AnswerInWords } from "./answer-in-words.tsx";

/** How the replays spread, with the player's place among them. */
function Spread({ luck: { spread, net } }: { luck: Luck }): ReactNode {
  const { luck: words } = useWords(answerWords);
  const format = useFormat();
  const { from, to, bars } = spread;
  const place = (net - from) / (to - from || 1);
  const tallest = Math.max(...bars);
  return (
    <figure aria-hidden="true" className="break-inside-avoid text-xs" data-testid="luck-spread">
      <p className="relative h-5 text-sm font-semibold text-accent">
        <span
          className="absolute whitespace-nowrap"
          style={{ left: `${100 * place}%`, translate: `${-100 * place}%` }}
        >
          {words.you}: {format.dollars(net)}
        </span>
      </p>
      <svg
        aria-hidden="true"
        viewBox={`0 0 ${bars.length} 1`}
        preserveAspectRatio="none"
        className="h-20 w-full overflow-visible border-b border-edge"
      >
        {bars.map((share, bar) => (
          <rect
            key={bar}
            x={bar + 0.08}
            y={1 - (0.9 * share) / tallest}
            width="0.84"
            height={(0.9 * share) / tallest}
            className="fill-edge"
          />
        ))}
        <path
          d={`M${place * bars.length} 0V1`}
          strokeWidth="3"
          vectorEffect="non-scaling-stroke"
          className="stroke-accent"
        />
      </svg>
      <p className="flex justify-between text-muted">
        <span>
          ← {words.worse}: {format.dollars(from)}
        </span>
        <span>
          {words.better}: {format.dollars(to)} →
        </span>
      </p>
    </figure>
  );
}

function LuckInWords({
  luck,
  dollars,
  misPaid,
}: {
  luck: Luck;
  dollars: Dollars;
  misPaid: boolean;
}): ReactNode {
  const { luck: words } = useWords(answerWords);
  const format = useFormat();
  const statement = luckStatement(luck, dollars, useLanguage());
  const { usual, bets } = luck;
  if (bets === 0) return <p className="pb-4">{statement.lines}</p>;
  return (
    <>
      <AnswerInWords {...statement} />
      <Spread luck={luck} />
      <p className="note">
        {misPaid && words.byRules} {words.provesNothing}
      </p>
      <Fold title={words.detail}>
        <p className="text-sm">
          {words.usual(format.dollars(luck.net), format.dollars(usual[0]), format.dollars(usual[1]))}
        </p>
        <p className="note">{words.method}</p>
      </Fold>
    </>
  );
}

export function LuckAnswer({ report, dollars }: { report: AuditReport; dollars: Dollars }): ReactNode {
  const { luck: words } = useWords(answerWords);
  const filter = useView((view) => view.filter);
  const { value: luck, stale } = useAnswer(report, "luck", filter, (api, query) => api.luck(query));
  return (
    <section className="card stack gap-2 pb-0!" data-testid="audit-luck" aria-busy={stale}>
      <h2 className="heading">{words.title}</h2>
      <FilterNote />
      {luck && !stale ? (
        <LuckInWords {...{ luck, dollars }} misPaid={report.payoutMismatch > 0} />
      ) : (
        <p className="note min-h-64">{words.working}</p>
      )}
    </section>
  );
}
