import type { ReactNode } from "react";
import { at } from "../../../engine/lists.ts";
import type { Chart as ChartBlock } from "../../../reports/audit/document.ts";
import { Bars } from "../../../ui/charts/bars.tsx";
import { Chart, percentOf } from "../../../ui/charts/chart.tsx";
import { WholeSums } from "../../../ui/controls/whole-sums.tsx";
import { act } from "./act.ts";

const NUMBER =
  "flex size-4.5 shrink-0 items-center justify-center rounded-full border border-ink bg-surface text-xs leading-none font-semibold";

const strokeOf = (line: number): object =>
  line === 0 ? { className: "stroke-accent" } : { className: "stroke-ink", strokeDasharray: "5 4" };

export function DrawnChart({
  label,
  across,
  up,
  zero,
  stops,
  choice,
  bars,
  lines = [],
  marks = [],
}: ChartBlock): ReactNode {
  const placed = bars?.heights.map((value, stop) => ({ value, place: at(stops, stop).place })) ?? [];
  const shape = { room: bars?.width ?? 0, scale: { placeOf: (height: number) => zero + height } };
  function onChoose(stop: number): void {
    const { action } = at(stops, stop);
    if (action) act(action);
  }
  return (
    <div className="stack gap-1.5 text-sm">
      <Chart
        {...{ label, across, up }}
        isTall={zero > 0}
        stops={stops.map(({ place }) => place)}
        readingAt={(stop) => at(stops, stop).text}
        {...(choice && { choice: { label: choice, onChoose } })}
        marks={marks.map(({ at: [left, bottom] }, index) => (
          <span
            key={index}
            aria-hidden="true"
            className={`${NUMBER} absolute -translate-x-full translate-y-1/2`}
            style={{ left: percentOf(left), bottom: percentOf(bottom) }}
          >
            {index + 1}
          </span>
        ))}
      >
        <path d={`M0 ${zero}H1`} className="stroke-edge" />
        <Bars {...shape} bars={placed.filter(({ value }) => value > 0)} className="fill-edge stroke-edge" />
        <Bars
          {...shape}
          bars={placed.filter(({ value }) => value < 0)}
          className="fill-accent stroke-accent"
        />
        {lines.map(({ name, points }, line) => (
          <path
            key={name}
            d={`M${at(points, 0).join(" ")}${points.map(([x, y]) => `H${x}V${y}`).join("")}`}
            strokeWidth="1.5"
            strokeLinejoin="round"
            {...strokeOf(line)}
          />
        ))}
      </Chart>
      <p className="flex flex-wrap gap-x-5 empty:hidden">
        {lines.map(({ name }, line) => (
          <span key={name} className="flex items-center gap-1.5 whitespace-nowrap">
            <svg aria-hidden="true" width="18" height="4">
              <path d="M0 2h18" strokeWidth="2" {...strokeOf(line)} />
            </svg>
            {name}
          </span>
        ))}
      </p>
      <ol className="space-y-1 text-xs empty:hidden">
        {marks.map(({ text }, index) => (
          <li key={index} className="flex gap-1.5 wrap-anywhere">
            <span className={NUMBER}>{index + 1}</span>
            <span>
              <WholeSums text={text} />
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
