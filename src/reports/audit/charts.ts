import { at } from "../../engine/lists.ts";
import type { Format } from "../../i18n/format.ts";
import { type Scale, scaleOver } from "../scale.ts";
import type { Chart, Item } from "./document.ts";

export function dollarAxis({ ticks, decimals, placeOf }: Scale, format: Format): Pick<Chart, "up" | "zero"> {
  return {
    up: ticks.map((value) => ({ place: placeOf(value), text: format.dollars(value, decimals) })),
    zero: placeOf(0),
  };
}

/** A bar of dollars for some of a run of equal steps, such as days, which count from 0. */
export function barChart(
  bars: readonly (Item & { step: number; dollars: number })[],
  nameOf: (step: number) => string,
  format: Format,
): Omit<Chart, "label"> {
  const count = at(bars, bars.length - 1).step + 1;
  const placeOf = (step: number): number => (step + 0.5) / count;
  const middle = count % 2 === 0 && count < 8 ? [] : [Math.floor(count / 2)];
  const scale = scaleOver(bars.map(({ dollars }) => dollars));
  return {
    kind: "chart",
    ...dollarAxis(scale, format),
    across: [...new Set([0, ...middle, count - 1])].map((step) => ({
      place: placeOf(step),
      text: nameOf(step),
    })),
    stops: bars.map(({ step, dollars: _, ...item }) => ({ ...item, place: placeOf(step) })),
    bars: { heights: bars.map(({ dollars }) => scale.placeOf(dollars) - scale.placeOf(0)), width: 1 / count },
  };
}
