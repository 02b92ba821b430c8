import type { Format } from "../../../i18n/format.ts";
import type { Scale, Tick } from "../../../reports/scale.ts";

export function dollarTicks({ ticks, decimals, placeOf }: Scale, format: Format): Tick[] {
  return ticks.map((value) => ({ place: placeOf(value), text: format.dollars(value, decimals) }));
}

/** The first, the middle and the last of `count` equal steps, such as days, each labelled at its centre. */
export function stepTicks(count: number, nameOf: (step: number) => string): Tick[] {
  const middle = count % 2 === 0 && count < 8 ? [] : [Math.floor(count / 2)];
  const steps = new Set([0, ...middle, count - 1]);
  return [...steps].map((step) => ({ place: (step + 0.5) / count, text: nameOf(step) }));
}
