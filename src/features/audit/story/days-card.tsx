import type { ReactNode } from "react";
import type { Story } from "../../../engine/audit/figures/story.ts";
import { DAY } from "../../../engine/calendar.ts";
import { at } from "../../../engine/lists.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { storyWords } from "../../../i18n/messages/audit-story-words.ts";
import { sittingsInWords } from "../../../reports/audit/story-in-words.ts";
import { scaleOver } from "../../../reports/scale.ts";
import { Bars } from "../../../ui/charts/bars.tsx";
import { Chart } from "../../../ui/charts/chart.tsx";
import { FoldedCard } from "../report-card.tsx";
import { filterToDays } from "../report-filter.tsx";
import { dollarTicks, stepTicks } from "./axes.ts";

function DaysChart({ days }: Pick<Story, "days">): ReactNode {
  const { days: words } = useWords(storyWords);
  const format = useFormat();
  const dates = days.map(({ day }) => Date.parse(day));
  const first = at(dates, 0);
  const count = (at(dates, dates.length - 1) - first) / DAY + 1;
  const bars = days.map(({ net }, index) => ({
    place: ((at(dates, index) - first) / DAY + 0.5) / count,
    value: net,
  }));
  const scale = scaleOver(bars.map(({ value }) => value));
  return (
    <Chart
      isTall
      label={words.chart}
      up={dollarTicks(scale, format)}
      across={stepTicks(count, (later) => format.day(first + later * DAY))}
      stops={bars.map(({ place }) => place)}
      readingAt={(stop) =>
        words.reading(
          format.day(at(dates, stop)),
          format.signedDollars(at(days, stop).net),
          format.number(at(days, stop).bets),
        )
      }
      choice={{ label: words.choose, onChoose: (stop) => filterToDays(at(days, stop).day) }}
    >
      <Bars
        bars={bars.filter(({ value }) => value >= 0)}
        room={1 / count}
        scale={scale}
        className="fill-edge stroke-edge"
      />
      <Bars
        bars={bars.filter(({ value }) => value < 0)}
        room={1 / count}
        scale={scale}
        className="fill-accent stroke-accent"
      />
    </Chart>
  );
}

export function DaysCard({ story }: { story: Story }): ReactNode {
  const { days: words } = useWords(storyWords);
  const lines = sittingsInWords(story, useLanguage());
  if (story.days.length === 0) return null;
  return (
    <FoldedCard title={words.title} data-testid="audit-days">
      <p className="text-sm">
        {lines.join(" ")} <span className="text-muted">{words.whatIsASitting}</span>
      </p>
      {story.days.length > 1 && <DaysChart days={story.days} />}
    </FoldedCard>
  );
}
