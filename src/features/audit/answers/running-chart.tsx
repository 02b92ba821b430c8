import type { ReactNode } from "react";
import type { RunningPoint } from "../../../engine/audit/dollars.ts";
import { at } from "../../../engine/lists.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { answerWords } from "../../../i18n/messages/audit-answers.ts";

const LINES = [
  { key: "net", className: "stroke-accent", dashes: "none" },
  { key: "edge", className: "stroke-ink", dashes: "5 4" },
] as const;

/** The running result against its expectation, over dates. The legend holds where each ends. */
export function RunningChart({ points }: { points: readonly RunningPoint[] }): ReactNode {
  const { cost: words } = useWords(answerWords);
  const format = useFormat();
  const [first, last] = [at(points, 0), at(points, points.length - 1)];
  const values = [0, ...points.flatMap(({ net, edge }) => [net, edge])];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const yOf = (value: number): number => (100 * (high - value)) / (high - low || 1);
  const xOf = (time: number, index: number): number =>
    100 *
    (last.time > first.time ? (time - first.time) / (last.time - first.time) : index / (points.length - 1));
  const dateOf = format.day(first.time) === format.day(last.time) ? format.moment : format.day;
  return (
    <figure className="break-inside-avoid text-xs" data-testid="running-chart">
      <div className="flex gap-1.5 text-muted">
        <div aria-hidden="true" className="flex flex-col justify-between text-right">
          <span>{format.dollars(high)}</span>
          <span>{format.dollars(low)}</span>
        </div>
        <svg
          aria-hidden="true"
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          className="my-2 h-32 min-w-0 flex-1 overflow-visible border-l border-edge fill-none *:[vector-effect:non-scaling-stroke]"
        >
          <path d={`M0 ${yOf(0)}H100`} className="stroke-edge" />
          {LINES.map(({ key, className, dashes }) => (
            <polyline
              key={key}
              points={points.map((point, index) => `${xOf(point.time, index)},${yOf(point[key])}`).join(" ")}
              strokeWidth="2"
              strokeLinejoin="round"
              strokeDasharray={dashes}
              className={className}
            />
          ))}
        </svg>
      </div>
      <p className="flex justify-between gap-4 text-muted">
        <span>{dateOf(first.time)}</span> <span className="text-right">{dateOf(last.time)}</span>
      </p>
      <figcaption className="mt-1 flex flex-wrap gap-x-5 text-sm">
        {LINES.map(({ key, className, dashes }) => (
          <span key={key} className="flex items-center gap-1.5">
            <svg aria-hidden="true" width="24" height="4">
              <path d="M0 2h24" strokeWidth="2" strokeDasharray={dashes} className={className} />
            </svg>
            {words.lines[key]}: {format.dollars(last[key])}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
