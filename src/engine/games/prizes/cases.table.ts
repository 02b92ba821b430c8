/** Source: the operator's published ranges, as verifierform-stake captured them in 2025 and May 2026. */
import type { TableRow } from "../../fairness/stream.ts";
import { lookUpTable } from "../../model/look-up.ts";
import type { Difficulty } from "../../model/options.ts";

// biome-ignore format: several rows to a line
export const CASES_TABLES: Record<Difficulty, readonly TableRow[]> = {
  easy: lookUpTable(
    [0.41, 0.1], [0.76, 0.4], [0.86, 1.09], [0.93, 2], [0.97, 3], [0.99, 10], [1, 23],
  ),
  medium: lookUpTable(
    [0.3, 0], [0.57, 0.2], [0.75, 0.4], [0.88, 1.5], [0.94, 2], [0.97, 3.5], [0.985, 7.5], [0.9935, 10],
    [0.9975, 15], [0.999, 41], [1, 115],
  ),
  hard: lookUpTable(
    [0.35, 0], [0.6, 0.2], [0.72, 0.4], [0.82, 0.8], [0.92, 1.5], [0.97, 3], [0.99, 8], [0.994, 10],
    [0.997, 15], [0.999, 35], [0.9994, 50], [0.9997, 100], [0.99985, 250], [0.99995, 495], [1, 1000],
  ),
  expert: lookUpTable(
    [0.3539, 0], [0.5539, 0.15], [0.7039, 0.3], [0.8539, 0.7], [0.9339, 1.5], [0.9639, 5], [0.9839, 7],
    [0.9919, 10], [0.9969, 15], [0.9989, 20], [0.9993, 50], [0.9996, 75], [0.9998, 100], [0.9999, 250],
    [0.99995, 460], [0.99998, 850], [0.999992, 1500], [0.999998, 3500], [1, 10000],
  ),
};
