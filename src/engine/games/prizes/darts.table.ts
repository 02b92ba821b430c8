/** Prizes: the game's own list. Geometry: measured by verifierform-stake from the board's drawing. */
import { times } from "../../lists.ts";
import type { Difficulty } from "../../model/options.ts";

export type DartZone = "green" | "dark" | "light" | "yellow" | "orange" | "red";

/** From the centre out. */
export const RING_ZONES = ["green", "dark", "light", "wedges", "dark"] as const;

/**
 * Where one ring meets the next. The edge is measured, not published, so a dart between `from` and `to`
 * is in doubt: those are the nearest recorded darts on either side, and at least 0.002 away.
 */
interface Edge {
  readonly radius: number;
  readonly from: number;
  readonly to: number;
}

export interface Dartboard {
  readonly edges: readonly Edge[];
  /** Clockwise from the top. */
  readonly wedges: readonly DartZone[];
  readonly pays: Record<DartZone, number>;
}

function wedges(orange: readonly number[], red: readonly number[]): DartZone[] {
  return times(18, (wedge) => {
    if (red.includes(wedge)) return "red";
    return orange.includes(wedge) ? "orange" : "yellow";
  });
}

export const DARTBOARDS: Record<Difficulty, Dartboard> = {
  easy: {
    edges: [
      { radius: 0.0625, from: 0.0605, to: 0.1091 },
      { radius: 0.275, from: 0.273, to: 0.277 },
      { radius: 0.375, from: 0.373, to: 0.3782 },
      { radius: 0.45, from: 0.448, to: 0.452 },
    ],
    wedges: wedges([1, 5, 9, 13, 15], [3, 7, 11, 17]),
    pays: { dark: 0.5, light: 0.8, yellow: 1.2, orange: 1.5, red: 2.7, green: 8.5 },
  },
  medium: {
    edges: [
      { radius: 0.05, from: 0.0368, to: 0.057 },
      { radius: 0.225, from: 0.223, to: 0.227 },
      { radius: 0.35, from: 0.348, to: 0.352 },
      { radius: 0.4, from: 0.398, to: 0.4101 },
    ],
    wedges: wedges([1, 5, 9, 13, 15], [3, 7, 11, 17]),
    pays: { dark: 0.4, light: 0.6, yellow: 1.3, orange: 3.1, red: 6, green: 16 },
  },
  hard: {
    edges: [
      { radius: 0.03, from: 0.028, to: 0.0363 },
      { radius: 0.2, from: 0.1927, to: 0.2027 },
      { radius: 0.33, from: 0.3268, to: 0.3337 },
      { radius: 0.375, from: 0.373, to: 0.3782 },
    ],
    wedges: wedges([1, 3, 7, 9, 13, 15], [5, 11, 17]),
    pays: { dark: 0.2, light: 0.5, yellow: 2.5, orange: 3.6, red: 8.8, green: 63 },
  },
  expert: {
    edges: [
      { radius: 0.01, from: 0, to: 0.029 },
      { radius: 0.25, from: 0.2397, to: 0.2543 },
      { radius: 0.355, from: 0.3529, to: 0.357 },
      { radius: 0.375, from: 0.373, to: 0.3782 },
    ],
    wedges: wedges([1, 7, 10, 16], [4, 13]),
    pays: { dark: 0.1, light: 0.5, yellow: 4.8, orange: 9.6, red: 42, green: 500 },
  },
};
