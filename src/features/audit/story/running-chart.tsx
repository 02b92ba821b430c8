import type { ReactNode } from "react";
import type { RunningPoint } from "../../../engine/audit/figures/running-result.ts";
import type { ExtremeBet, Story } from "../../../engine/audit/figures/story.ts";
import { DAY } from "../../../engine/calendar.ts";
import { at } from "../../../engine/lists.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { storyWords } from "../../../i18n/messages/audit-story-words.ts";
import { extremeBetInWords, fallInWords } from "../../../reports/audit/story-in-words.ts";
import type { Scale } from "../../../reports/scale.ts";
import { scaleOver } from "../../../reports/scale.ts";
import { Chart, percentOf } from "../../../ui/charts/chart.tsx";
import { WholeSums } from "../../../ui/controls/whole-sums.tsx";
import { TIME_ZONE } from "../store/view-store.ts";
import { dollarTicks } from "./axes.ts";

const LINES = [
  { key: "edge", className: "stroke-ink", dashes: "5 4" },
  { key: "net", className: "stroke-accent", dashes: "none" },
] as const;

const SWINGS_NAMED = 3;
/** A bet that moved the line by less than this share of the chart's height is no swing. */
const LEAST_SWING = 0.1;

const NUMBER =
  "flex size-4.5 shrink-0 items-center justify-center rounded-full border border-ink bg-surface text-xs leading-none font-semibold";

/** The bets that moved the line furthest, in order of time. */
function swingsOf({ best, worst }: Story, { placeOf }: Scale): (ExtremeBet & { time: number })[] {
  return [...worst, ...best]
    .filter(({ net }) => Math.abs(placeOf(net) - placeOf(0)) >= LEAST_SWING)
    .flatMap(({ time, ...bet }) => (time === undefined ? [] : { ...bet, time }))
    .sort((a, b) => Math.abs(b.net) - Math.abs(a.net))
    .slice(0, SWINGS_NAMED)
    .sort((a, b) => a.time - b.time);
}

function Legend({ last }: { last: RunningPoint }): ReactNode {
  const { running: words } = useWords(storyWords);
  const format = useFormat();
  return (
    <p className="flex flex-wrap gap-x-5">
      {LINES.toReversed().map(({ key, className, dashes }) => (
        <span key={key} className="flex items-center gap-1.5 whitespace-nowrap">
          <svg aria-hidden="true" width="18" height="4">
            <path d="M0 2h18" strokeWidth="2" strokeDasharray={dashes} className={className} />
          </svg>
          {words[key]}: {format.signedDollars(last[key])}
        </span>
      ))}
    </p>
  );
}

/** The running result against the house edge alone, with the biggest swings named. */
export function RunningChart({
  points,
  story,
}: {
  points: readonly RunningPoint[];
  story: Story;
}): ReactNode {
  const { running: words } = useWords(storyWords);
  const language = useLanguage();
  const format = useFormat();
  const [start, last] = [at(points, 0).time, at(points, points.length - 1)];
  const length = last.time - start;
  const placeOf = (time: number): number => (time - start) / length;
  const scale = scaleOver(points.flatMap(({ net, edge }) => [net, edge]));
  const nameOf = length < 2 * DAY ? format.clock : format.day;
  const dates = [0, 0.5, 1].map((place) => ({ place, text: nameOf(start + place * length, TIME_ZONE) }));
  const swings = swingsOf(story, scale);
  // The result stays level between bets, so the line goes in steps.
  const pathOf = (key: "net" | "edge"): string =>
    `M0 ${scale.placeOf(at(points, 0)[key])}${points.map((point) => `H${placeOf(point.time)}V${scale.placeOf(point[key])}`).join("")}`;

  return (
    <div className="stack gap-1.5 text-sm" data-testid="running-chart">
      <Chart
        isTall
        label={words.chart}
        up={dollarTicks(scale, format)}
        across={dates.filter(({ text }, tick) => text !== dates[tick - 1]?.text)}
        stops={points.map(({ time }) => placeOf(time))}
        readingAt={(stop) =>
          `${format.moment(at(points, stop).time, TIME_ZONE)}: ${format.signedDollars(at(points, stop).net)}`
        }
        marks={swings.map(({ id, time, net, after }, index) => (
          <span
            key={id}
            aria-hidden="true"
            className={`${NUMBER} absolute -translate-x-full translate-y-1/2`}
            style={{ left: percentOf(placeOf(time)), bottom: percentOf(scale.placeOf(after - net / 2)) }}
          >
            {index + 1}
          </span>
        ))}
      >
        <path d={`M0 ${scale.placeOf(0)}H1`} className="stroke-edge" />
        {LINES.map(({ key, className, dashes }) => (
          <path
            key={key}
            d={pathOf(key)}
            strokeWidth="1.5"
            strokeLinejoin="round"
            strokeDasharray={dashes}
            className={className}
          />
        ))}
      </Chart>
      <Legend last={last} />
      <p className="text-xs empty:hidden">
        <WholeSums text={fallInWords(story, TIME_ZONE, language)} />
      </p>
      <ol aria-label={words.swings} className="space-y-1 text-xs empty:hidden">
        {swings.map((bet, index) => (
          <li key={bet.id} className="flex gap-1.5 wrap-anywhere">
            <span className={NUMBER}>{index + 1}</span>
            <span>
              <strong className="font-semibold">{format.signedDollars(bet.net)}</strong> ·{" "}
              {extremeBetInWords(bet, TIME_ZONE, language)}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
