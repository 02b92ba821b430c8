import type { ReactNode } from "react";
import type { Dollars } from "../../../engine/audit/figures/dollars.ts";
import { DAY, monthOf, writeDay } from "../../../engine/calendar.ts";
import { at } from "../../../engine/lists.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { storyWords } from "../../../i18n/messages/audit-story-words.ts";
import { scaleOver } from "../../../reports/scale.ts";
import { Bars } from "../../../ui/charts/bars.tsx";
import { Chart } from "../../../ui/charts/chart.tsx";
import { ReportCard } from "../report-card.tsx";
import { filterToDays } from "../report-filter.tsx";
import type { Figures } from "../worker/audit.worker.ts";
import { dollarTicks, stepTicks } from "./axes.ts";
import { RunningChart } from "./running-chart.tsx";

function monthsBetween(first: number, month: number): number {
  const [from, to] = [new Date(first), new Date(month)];
  return 12 * (to.getUTCFullYear() - from.getUTCFullYear()) + to.getUTCMonth() - from.getUTCMonth();
}

function MonthsChart({ dollars: { months, staked: all } }: { dollars: Dollars }): ReactNode {
  const { months: words } = useWords(storyWords);
  const format = useFormat();
  const first = at(months, 0).key;
  const count = monthsBetween(first, at(months, months.length - 1).key) + 1;
  const bars = months.map(({ key, staked }) => ({
    place: (monthsBetween(first, key) + 0.5) / count,
    value: staked,
  }));
  const scale = scaleOver(bars.map(({ value }) => value));

  function readingAt(stop: number): string {
    const { key, staked, net } = at(months, stop);
    return words.reading(
      format.month(key),
      format.dollars(staked),
      format.percent(staked / all, 0),
      format.signedDollars(net),
    );
  }
  function onChoose(stop: number): void {
    const { key } = at(months, stop);
    filterToDays(writeDay(key), writeDay(monthOf(key, 1) - DAY));
  }

  return (
    <Chart
      label={words.chart}
      up={dollarTicks(scale, format)}
      across={stepTicks(count, (later) => format.month(monthOf(first, later)))}
      stops={bars.map(({ place }) => place)}
      readingAt={readingAt}
      choice={{ label: words.choose, onChoose }}
    >
      <Bars {...{ bars, scale }} room={1 / count} className="fill-edge stroke-edge" />
    </Chart>
  );
}

export function HowItWent({ dollars, story }: Figures): ReactNode {
  const { running: words } = useWords(storyWords);
  const { running, months, staked } = dollars;
  if (staked === 0 || running[0]?.time === running.at(-1)?.time) return null;
  return (
    <ReportCard title={words.title} className="gap-0!">
      <RunningChart points={running} story={story} />
      {months.length > 1 && <MonthsChart dollars={dollars} />}
    </ReportCard>
  );
}
