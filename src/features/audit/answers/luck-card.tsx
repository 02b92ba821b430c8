import type { ReactNode } from "react";
import type { Dollars } from "../../../engine/audit/figures/dollars.ts";
import type { AuditReport } from "../../../engine/audit/report/report.ts";
import type { Luck } from "../../../engine/luck/measure-luck.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { luckWords } from "../../../i18n/messages/audit-luck-words.ts";
import { riggingWords } from "../../../i18n/messages/audit-rigging-words.ts";
import { asLuck, luckCompared } from "../../../reports/audit/luck-in-words.ts";
import { percentOf } from "../../../ui/charts/chart.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { WholeSums } from "../../../ui/controls/whole-sums.tsx";
import { FoldedCard } from "../report-card.tsx";
import { useAnswer } from "../store/use-answer.ts";
import type { Figures } from "../worker/audit.worker.ts";

/** How the reruns spread, with the player's place among them. */
function Spread({ luck, dollars }: { luck: Luck; dollars: Dollars }): ReactNode {
  const words = useWords(luckWords);
  const format = useFormat();
  const { from, to, bars } = luck.spread;
  const written = (result: number): string => format.signedDollars(asLuck(result, luck, dollars));
  const place = (luck.net - from) / (to - from || 1);
  const tallest = Math.max(...bars);
  return (
    <figure aria-hidden="true" className="break-inside-avoid text-xs" data-testid="luck-spread">
      <p className="relative h-5 text-sm font-semibold text-accent">
        <span
          className="absolute whitespace-nowrap"
          style={{ left: percentOf(place), translate: percentOf(-place) }}
        >
          {words.you}: {written(luck.net)}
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
          ← {words.worse}: {written(from)}
        </span>
        <span>
          {words.better}: {written(to)} →
        </span>
      </p>
    </figure>
  );
}

/** The worker answers in turn and luck is slow, so it is asked for only once the other figures have come. */
export function LuckCard({
  report,
  figures: { query, dollars },
}: {
  report: AuditReport;
  figures: Figures;
}): ReactNode {
  const { prose } = useFormat();
  const words = useWords(luckWords);
  const language = useLanguage();
  const { value: luck, stale } = useAnswer(report, "luck", query, (api, asked) => api.luck(asked));
  return (
    <FoldedCard title={words.title} data-testid="audit-luck" aria-busy={stale}>
      {luck && !stale ? (
        <>
          <p className="text-sm">
            <WholeSums text={luckCompared(luck, dollars, language).join(" ")} />
          </p>
          <Spread {...{ luck, dollars }} />
          <p className="note">{words.provesNothing}</p>
          <div className="-mb-4">
            <Fold title={riggingWords[language].methodTitle}>
              <p className="note">{prose(words.method)}</p>
            </Fold>
          </div>
        </>
      ) : (
        <p className="note min-h-80">{words.working}</p>
      )}
    </FoldedCard>
  );
}
