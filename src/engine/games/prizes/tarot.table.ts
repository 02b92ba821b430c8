/** Source: the operator's published ranges, as verifierform-stake captured them in 2025 and May 2026. */
import type { TableRow } from "../../fairness/stream.ts";
import { lookUpTable } from "../../model/look-up.ts";
import type { Difficulty } from "../../model/options.ts";

// biome-ignore format: several rows to a line
export const MINOR_TABLES: Record<Difficulty, readonly TableRow[]> = {
  easy: lookUpTable(
    [0.1, 0], [0.7, 0.4], [0.8, 1.1], [0.9, 1.5], [1, 2],
  ),
  medium: lookUpTable(
    [0.19, 0], [0.69, 0.3], [0.84, 0.6], [0.93, 2], [1, 4],
  ),
  hard: lookUpTable(
    [0.26, 0], [0.66, 0.15], [0.86, 0.55], [0.95, 2], [1, 7],
  ),
  expert: lookUpTable(
    [0.47, 0], [0.67, 0.15], [0.87, 0.35], [0.97, 3], [1, 10],
  ),
};

// biome-ignore format: several rows to a line
export const MAJOR_TABLES: Record<Difficulty, readonly TableRow[]> = {
  easy: lookUpTable(
    [0.51, 1], [0.73, 2], [0.83, 3], [0.93, 4], [1, 5],
  ),
  medium: lookUpTable(
    [0.55, 1], [0.78, 2], [0.91, 3], [0.97, 5], [1, 10],
  ),
  hard: lookUpTable(
    [0.6, 1], [0.86, 2], [0.96, 4], [0.99, 8], [1, 24],
  ),
  expert: lookUpTable(
    [0.6, 1], [0.9, 2], [0.98, 5], [0.995, 10], [1, 50],
  ),
};
