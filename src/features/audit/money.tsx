import type { ReactNode } from "react";
import type { CurvePoint } from "../../engine/audit/money.ts";
import type { AuditReport } from "../../engine/audit/report.ts";
import { at } from "../../engine/lists.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { auditWords } from "../../i18n/messages/audit.ts";
import { Stats, useFirstOf } from "../../ui/controls/lists.tsx";

const LINES = [
  { key: "actual", className: "stroke-accent", dashes: "none" },
  { key: "expected", className: "stroke-ink", dashes: "5 4" },
] as const;

/** The running result against its expectation. The legend holds where each ends. */
function RunningChart({ curve }: { curve: readonly CurvePoint[] }): ReactNode {
  const { money: words } = useWords(auditWords);
  const format = useFormat();
  const last = at(curve, curve.length - 1);
  const values = curve.flatMap(({ actual, expected }) => [actual, expected]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const yOf = (value: number): number => (100 * (high - value)) / (high - low || 1);
  return (
    <figure className="text-xs">
      <div aria-hidden="true" className="text-muted">
        <p>↑ {format.amount(high)}</p>
        <svg
          aria-hidden="true"
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          className="my-1 h-36 w-full overflow-visible border-l border-edge fill-none *:[vector-effect:non-scaling-stroke]"
        >
          <path d={`M0 ${yOf(0)}H100`} className="stroke-edge" />
          {LINES.map(({ key, className, dashes }) => (
            <polyline
              key={key}
              points={curve.map((point) => `${(100 * point.bets) / last.bets},${yOf(point[key])}`).join(" ")}
              strokeWidth="2"
              strokeLinejoin="round"
              strokeDasharray={dashes}
              className={className}
            />
          ))}
        </svg>
        <p className="flex justify-between">
          <span>↓ {format.amount(low)}</span>
          <span>{words.bets(format.number(last.bets))} →</span>
        </p>
      </div>
      <figcaption className="mt-1 flex flex-wrap gap-x-5 text-sm">
        {LINES.map(({ key, className, dashes }) => (
          <span key={key} className="flex items-center gap-1.5">
            <svg aria-hidden="true" width="24" height="4">
              <path d="M0 2h24" strokeWidth="2" strokeDasharray={dashes} className={className} />
            </svg>
            {words[key]}: {format.amount(last[key])}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

export function Money({
  report: { currencies, mismatch, payoutMismatch },
}: {
  report: AuditReport;
}): ReactNode {
  const { money: words } = useWords(auditWords);
  const format = useFormat();
  const [shown, more] = useFirstOf(currencies, 10);
  const percent = (share: number | undefined): string => (share === undefined ? "–" : format.percent(share));
  if (currencies.length === 0) return null;
  return (
    <section className="card stack gap-3">
      <h2 className="heading">{words.title}</h2>
      <p className="text-sm">
        {words.luck} {mismatch + payoutMismatch > 0 && <strong>{words.withFindings}</strong>}
      </p>
      {shown.map(({ currency, staked, returned, rtp, expectedRtp, curve }) => (
        <div key={currency} className="stack break-inside-avoid gap-2 border-t border-line pt-3">
          <h3 className="font-semibold wrap-anywhere uppercase">{currency}</h3>
          <Stats
            facts={[
              [words.staked, format.amount(staked)],
              [words.returned, format.amount(returned)],
              [words.rtp, percent(rtp)],
              [words.expectedRtp, percent(expectedRtp)],
            ]}
          />
          {curve.length > 2 && <RunningChart curve={curve} />}
        </div>
      ))}
      {more}
      <p className="note">{words.method}</p>
    </section>
  );
}
