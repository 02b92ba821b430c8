import type { ReactNode } from "react";
import type { Dollars } from "../../../engine/audit/figures/dollars.ts";
import { at, sum, times } from "../../../engine/lists.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { costWords } from "../../../i18n/messages/audit-cost-words.ts";
import { ledgerLines } from "../../../reports/audit/cost-in-words.ts";
import type { Scale } from "../../../reports/scale.ts";
import { scaleOver } from "../../../reports/scale.ts";
import { percentOf } from "../../../ui/charts/chart.tsx";
import { WholeSums } from "../../../ui/controls/whole-sums.tsx";

interface LineProps {
  name: string;
  note?: string;
  /** The sum so far, before this line and after it. */
  span: readonly [number, number];
  scale: Scale;
  isTotal?: boolean;
}

function Line({ name, note = "", span: [from, to], scale, isTotal }: LineProps): ReactNode {
  const format = useFormat();
  const [left, right] = [scale.placeOf(Math.min(from, to)), scale.placeOf(Math.max(from, to))];
  const colour = to < from ? "bg-accent" : "bg-edge";
  return (
    <div
      className={`grid break-inside-avoid grid-cols-[1fr_auto] gap-x-3 py-1 ${isTotal ? "mt-1 border-t border-ink font-bold" : "font-medium"}`}
    >
      <dt>
        {isTotal && "= "}
        {name}
      </dt>
      <dd>{format.signedDollars(to - from)}</dd>
      <dd className="col-span-full text-xs font-normal text-muted">
        <span className="relative my-0.5 block h-2 rounded-xs bg-sunken [print-color-adjust:exact]">
          <span
            className={`absolute inset-y-0 min-w-0.5 rounded-xs ${isTotal ? "bg-ink" : colour}`}
            style={{ left: percentOf(left), width: percentOf(right - left) }}
          />
        </span>
        <WholeSums text={note} />
      </dd>
    </div>
  );
}

/** One sum that visibly adds up: each bar starts where the one above it ends. */
export function LedgerSum({ dollars }: { dollars: Dollars }): ReactNode {
  const { ledger: words } = useWords(costWords);
  const lines = ledgerLines(dollars, useLanguage());
  const totals = times(lines.length + 1, (count) => sum(lines.slice(0, count).map(({ amount }) => amount)));
  const scale = scaleOver(totals);
  return (
    <dl data-testid="audit-ledger">
      {lines.map(({ name, note }, line) => (
        <Line key={name} {...{ name, note, scale }} span={[at(totals, line), at(totals, line + 1)]} />
      ))}
      <Line name={words.net} span={[0, at(totals, lines.length)]} scale={scale} isTotal />
    </dl>
  );
}
