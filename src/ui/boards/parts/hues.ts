import { at } from "../../../engine/lists.ts";

/** Whole class names, so that Tailwind finds them. */
export const HUES = {
  grey: "fill-hue-grey",
  green: "fill-hue-green",
  cyan: "fill-hue-cyan",
  blue: "fill-hue-blue",
  purple: "fill-hue-purple",
  pink: "fill-hue-pink",
  yellow: "fill-hue-yellow",
  orange: "fill-hue-orange",
  red: "fill-hue-red",
} as const;

export type Hue = keyof typeof HUES;

const WARMTH: readonly Hue[] = ["grey", "green", "cyan", "blue", "purple", "yellow", "orange", "red"];

/** Warmer for a higher prize among `all`. */
export function hueOfPrize(multiplier: number, all: readonly number[]): Hue {
  const distinct = new Set(all);
  const below = [...distinct].filter((other) => other < multiplier).length;
  return at(WARMTH, Math.round((below / Math.max(1, distinct.size - 1)) * (WARMTH.length - 1)));
}
