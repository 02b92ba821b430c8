import type { KeyboardEvent, PointerEvent, ReactNode } from "react";
import { Fragment, useRef, useState } from "react";
import { at } from "../../engine/lists.ts";
import type { Tick } from "../../reports/scale.ts";
import { nearest } from "../../reports/scale.ts";
import { WholeSums } from "../controls/whole-sums.tsx";

export interface ChartProps {
  label: string;
  across: readonly Tick[];
  up: readonly Tick[];
  /** The places across at which a value can be read, from left to right. */
  stops: readonly number[];
  readingAt(stop: number): string;
  /** What a click or Enter does at a stop. A finger only reads, and is offered a button. */
  choice?: { readonly label: string; onChoose(stop: number): void };
  /** Shapes in a square from 0 to 1, with 0 at the bottom. */
  children: ReactNode;
  /** Laid over the shapes, and not stretched with them. */
  marks?: ReactNode;
  isTall?: boolean;
}

export const percentOf = (place: number): string => `${100 * place}%`;

const STEP_OF_KEY: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

function UpAxis({ ticks }: { ticks: readonly Tick[] }): ReactNode {
  return (
    <div aria-hidden="true" className="relative text-right text-xs whitespace-nowrap text-muted">
      {ticks.map(({ place, text }) => (
        // The hidden copy gives the axis its width.
        <Fragment key={place}>
          <p className="invisible h-0">{text}</p>
          <p className="absolute right-0 translate-y-1/2" style={{ bottom: percentOf(place) }}>
            {text}
          </p>
        </Fragment>
      ))}
    </div>
  );
}

function AcrossAxis({ ticks }: { ticks: readonly Tick[] }): ReactNode {
  return (
    <div aria-hidden="true" className="relative col-start-2 h-5 text-xs whitespace-nowrap text-muted">
      {ticks.map(({ place, text }) => (
        <p
          key={place}
          className="absolute bottom-0 -translate-x-1/2"
          style={{
            left: `clamp(${text.length / 2.2}ch, ${percentOf(place)}, 100% - ${text.length / 2.2}ch)`,
          }}
        >
          {text}
        </p>
      ))}
    </div>
  );
}

/** Axes around some shapes, read by finger, pointer or keyboard. Unlike a canvas, HTML and SVG print and follow the theme. */
export function Chart({
  label,
  across,
  up,
  stops,
  readingAt,
  choice,
  children,
  marks,
  isTall,
}: ChartProps): ReactNode {
  const [picked, setPicked] = useState<{ stop: number; of: number }>();
  const isMouse = useRef(false);
  const last = stops.length - 1;
  const isPicked = picked?.of === stops.length;
  const stop = isPicked ? picked.stop : last;
  const pick = (next: number): void =>
    setPicked({ stop: Math.max(0, Math.min(last, next)), of: stops.length });

  function follow({ clientX, currentTarget, pointerType }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    isMouse.current = pointerType === "mouse";
    pick(nearest(stops, (clientX - left) / width));
  }
  function takeKey(event: KeyboardEvent): void {
    const step = STEP_OF_KEY[event.key];
    if (event.key === "Enter") choice?.onChoose(stop);
    if (step === undefined) return;
    event.preventDefault();
    pick(stop + step);
  }

  return (
    <figure className="break-inside-avoid">
      <figcaption className="mb-2 flex min-h-11 items-center justify-between gap-3 text-sm print:min-h-0">
        <span className={isPicked ? "hidden font-medium print:inline" : "font-medium"}>{label}</span>
        {isPicked && (
          <span className="print:hidden">
            <WholeSums text={readingAt(stop)} />
          </span>
        )}
        {isPicked && choice && (
          <button
            type="button"
            className="link min-h-11 max-w-24 shrink-0 text-right print:hidden"
            onClick={() => choice.onChoose(stop)}
          >
            {choice.label}
          </button>
        )}
      </figcaption>
      <div className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-1.5">
        <UpAxis ticks={up} />
        <div
          role="slider"
          tabIndex={0}
          aria-label={label}
          aria-valuemin={0}
          aria-valuemax={last}
          aria-valuenow={stop}
          aria-valuetext={readingAt(stop)}
          className={`relative touch-pan-y touch-pinch-zoom select-none ${isTall ? "h-40 lg:h-48" : "h-24"} ${choice ? "cursor-pointer" : ""}`}
          onPointerDown={follow}
          onPointerMove={follow}
          onClick={() => isMouse.current && choice?.onChoose(stop)}
          onFocus={() => setPicked((now) => (now?.of === stops.length ? now : { stop, of: stops.length }))}
          onKeyDown={takeKey}
        >
          <svg
            aria-hidden="true"
            viewBox="0 0 1 1"
            preserveAspectRatio="none"
            className="size-full -scale-y-100 overflow-visible fill-none **:[vector-effect:non-scaling-stroke]"
          >
            <path d={up.map(({ place }) => `M0 ${place}H1`).join("")} className="stroke-line" />
            {children}
            {isPicked && <path d={`M${at(stops, stop)} 0V1`} className="stroke-ink print:hidden" />}
          </svg>
          {marks}
        </div>
        <AcrossAxis ticks={across} />
      </div>
    </figure>
  );
}
