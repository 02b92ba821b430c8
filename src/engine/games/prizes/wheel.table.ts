/** Source: the operator's description. Every wheel returns exactly 99 %. */
import { times } from "../../lists.ts";

type Size = 10 | 20 | 30 | 40 | 50;

export interface WheelOptions {
  segments: Size;
  risk: "low" | "medium" | "high";
}

const LOW_PATTERN = [1.5, 1.2, 1.2, 1.2, 0, 1.2, 1.2, 1.2, 1.2, 0];

function bySize(make: (size: Size) => readonly number[]): Record<Size, readonly number[]> {
  return { 10: make(10), 20: make(20), 30: make(30), 40: make(40), 50: make(50) };
}

const WHEELS: Record<WheelOptions["risk"], Record<Size, readonly number[]>> = {
  low: bySize((size) => times(size / LOW_PATTERN.length, () => LOW_PATTERN).flat()),
  medium: {
    10: [0, 1.9, 0, 1.5, 0, 2, 0, 1.5, 0, 3],
    20: [1.5, 0, 2, 0, 2, 0, 2, 0, 1.5, 0, 3, 0, 1.8, 0, 2, 0, 2, 0, 2, 0],
    30: [
      1.5, 0, 1.5, 0, 2, 0, 1.5, 0, 2, 0, 2, 0, 1.5, 0, 3, 0, 1.5, 0, 2, 0, 2, 0, 1.7, 0, 4, 0, 1.5, 0, 2, 0,
    ],
    40: [
      2, 0, 3, 0, 2, 0, 1.5, 0, 3, 0, 1.5, 0, 1.5, 0, 2, 0, 1.5, 0, 3, 0, 1.5, 0, 2, 0, 2, 0, 1.6, 0, 2, 0,
      1.5, 0, 3, 0, 1.5, 0, 2, 0, 1.5, 0,
    ],
    50: [
      2, 0, 1.5, 0, 2, 0, 1.5, 0, 3, 0, 1.5, 0, 1.5, 0, 2, 0, 1.5, 0, 3, 0, 1.5, 0, 2, 0, 1.5, 0, 2, 0, 2, 0,
      1.5, 0, 3, 0, 1.5, 0, 2, 0, 1.5, 0, 1.5, 0, 5, 0, 1.5, 0, 2, 0, 1.5, 0,
    ],
  },
  high: bySize((size) => times(size, (segment) => (segment === size - 1 ? (99 * size) / 100 : 0))),
};

/** What each segment pays, from segment 0. */
export function wheelSegments({ segments, risk }: WheelOptions): readonly number[] {
  return WHEELS[risk][segments];
}
