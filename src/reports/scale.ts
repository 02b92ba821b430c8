import { at, range } from "../engine/lists.ts";

/** A label on an axis. Places run from 0 to 1, rightwards or upwards. */
export interface Tick {
  readonly place: number;
  readonly text: string;
}

export interface Scale {
  readonly ticks: readonly number[];
  /** How many decimals tell the ticks apart. */
  readonly decimals: number;
  placeOf(value: number): number;
}

const MOST_STEPS = 4;

/** An axis for sums of money that takes in zero and all the values, with ticks at round numbers. */
export function scaleOver(values: readonly number[], smallestStep = 0.01): Scale {
  const least = values.reduce((a, b) => Math.min(a, b), 0);
  const most = values.reduce((a, b) => Math.max(a, b), 0);
  const rough = Math.max(smallestStep, (most - least) / MOST_STEPS);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
  // A side of zero that the values reach well into gets a tick, even if they stop short of it.
  const ticksWithin = (reach: number): number => Math.max(Math.floor(reach / step), Number(reach > step / 4));
  const [first, last] = [0 - ticksWithin(-least), ticksWithin(most)];
  const [low, high] = [Math.min(least, first * step), Math.max(most, last * step)];
  return {
    ticks: range(first, last).map((steps) => steps * step),
    decimals: step < 1 ? 2 : 0,
    placeOf: (value) => (value - low) / (high - low || step),
  };
}

/** The index of the place that is nearest to `wanted`. */
export function nearest(places: readonly number[], wanted: number): number {
  const distance = (index: number): number => Math.abs(at(places, index) - wanted);
  return places.reduce((best, _, index) => (distance(index) < distance(best) ? index : best), 0);
}
