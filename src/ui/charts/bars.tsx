import type { ReactNode } from "react";
import type { Scale } from "../../reports/scale.ts";

export interface Bar {
  /** Its middle, across. */
  readonly place: number;
  readonly value: number;
}

interface BarsProps {
  bars: readonly Bar[];
  /** The room across that each has. */
  room: number;
  scale: Pick<Scale, "placeOf">;
  className: string;
}

/** Bars from zero, for a chart. Their outline keeps the thinnest in sight. */
export function Bars({ bars, room, scale, className }: BarsProps): ReactNode {
  const [zero, width] = [scale.placeOf(0), Math.min(0.2, 0.7 * room)];
  const outlines = bars.map(
    ({ place, value }) => `M${place - width / 2} ${zero}V${scale.placeOf(value)}h${width}V${zero}Z`,
  );
  return <path d={outlines.join("")} className={className} />;
}
