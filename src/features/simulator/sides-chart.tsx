import type { ReactNode } from "react";
import type { Plan } from "../../engine/simulator/plan.ts";
import type { PlanSummary } from "../../engine/simulator/summary.ts";
import { useLanguage, useWords } from "../../i18n/language.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";
import { figuresOf } from "../../reports/simulator/plan-figures.ts";
import { percentOf } from "../../ui/charts/chart.tsx";

const COLOURS = { lost: "bg-bad", gained: "bg-edge" };

/** All that is lost beside all that is gained. However rare a loss is, here it has its true size. */
export function SidesChart({ plan, summary }: { plan: Plan; summary: PlanSummary }): ReactNode {
  const { sides: words } = useWords(simulationWords);
  const { money } = figuresOf(plan, useLanguage());
  const longest = Math.max(summary.lost, summary.gained) || 1;
  return (
    <figure data-testid="sides" className="grid grid-cols-[auto_1fr] items-center gap-x-3 gap-y-1 text-sm">
      <figcaption className="col-span-2 font-medium">{words.title}</figcaption>
      {(["lost", "gained"] as const).map((side) => (
        <p key={side} className="contents">
          <span>
            {words[side]} <strong className="font-semibold">{money(100 * summary[side])}</strong>
          </span>
          <span
            className={`h-4 rounded-sm ${COLOURS[side]}`}
            style={{ width: percentOf(summary[side] / longest) }}
          />
        </p>
      ))}
    </figure>
  );
}
