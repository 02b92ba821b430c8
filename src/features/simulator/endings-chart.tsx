/** How runs end, ranked. In a histogram a rare large loss is the lowest bar; here it is the deepest. */
import type { ReactNode } from "react";
import { at } from "../../engine/lists.ts";
import type { Course } from "../../engine/simulator/course.ts";
import type { Plan } from "../../engine/simulator/plan.ts";
import type { PlanSummary } from "../../engine/simulator/summary.ts";
import { useFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";
import { scaleOver } from "../../reports/scale.ts";
import { figuresOf } from "../../reports/simulator/plan-figures.ts";
import { Bars } from "../../ui/charts/bars.tsx";
import { Chart } from "../../ui/charts/chart.tsx";
import { Table } from "../../ui/controls/table.tsx";
import { WholeSums } from "../../ui/controls/whole-sums.tsx";

interface EndingsProps {
  plan: Plan;
  summary: PlanSummary;
}

const TABLE_RANKS = [1, 5, 10, 25, 50, 75, 90, 95, 100];

/** The worst of each hundredth of the runs, so that even a loss rarer than 1 in 100 has a bar. */
const netsOf = ({ worst, percentiles }: PlanSummary): number[] => [
  worst,
  ...percentiles.map(({ net }) => net),
];

export function EndingsChart({ plan, summary, course }: EndingsProps & { course: Course }): ReactNode {
  const { endings: words } = useWords(simulationWords);
  const format = useFormat();
  const { signed, onScale } = figuresOf(plan, useLanguage());
  // With no loss among the runs, the picture would be all gains.
  const unseen = summary.behind === 0 && !plan.bonus ? course.losing?.net : undefined;
  const nets = netsOf(summary).with(0, unseen ?? summary.worst);
  const scale = scaleOver(nets, plan.stake / 100);
  const room = 1 / nets.length;
  const bars = nets.map((value, rank) => ({ value, place: (rank + 0.5) * room }));
  const worst = unseen
    ? words.unseen(signed(unseen))
    : words.worst(format.number(summary.runs), signed(summary.worst));
  return (
    <div>
      <Chart
        isTall
        label={words.title}
        across={words.axis.map((text, half) => ({ place: half / 2, text }))}
        up={scale.ticks.map((net) => ({ place: scale.placeOf(net), text: onScale(signed(net)) }))}
        stops={bars.map(({ place }) => place)}
        readingAt={(stop) => (stop === 0 ? worst : words.reading(stop + 1, signed(at(nets, stop))))}
      >
        <Bars
          {...{ room, scale }}
          bars={bars.filter(({ value }) => value > 0)}
          className="fill-edge stroke-edge"
        />
        <Bars
          {...{ room, scale }}
          bars={bars.filter(({ value }) => value < 0)}
          className="fill-bad stroke-bad"
        />
      </Chart>
      <p className="mt-2 text-sm font-medium">
        <WholeSums text={`${worst}.`} />
      </p>
    </div>
  );
}

export function EndingsTable({ plan, summary }: EndingsProps): ReactNode {
  const { endings: words } = useWords(simulationWords);
  const { signed } = figuresOf(plan, useLanguage());
  const nets = netsOf(summary);
  const rows = TABLE_RANKS.map((rank) => ({ cells: [rank, signed(at(nets, rank - 1))] }));
  return <Table label={words.title} columns={words.columns} rows={rows} />;
}
