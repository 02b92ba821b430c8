/** Source: the operator's published ranges, as verifierform-stake captured them in 2025 and May 2026. */
import type { TableRow } from "../../fairness/stream.ts";
import { lookUpTable } from "../../model/look-up.ts";
import type { Difficulty } from "../../model/options.ts";

// biome-ignore format: several rows to a line
export const BARS_TABLES: Record<Difficulty, readonly TableRow[]> = {
  easy: lookUpTable(
    [0.35, 0.4], [0.7, 0.6], [0.85, 1.2], [0.93, 1.5], [0.98, 3], [1, 9],
  ),
  medium: lookUpTable(
    [0.35, 0.3], [0.7, 0.6], [0.85, 1.2], [0.95, 1.4], [0.98, 3], [0.995, 6], [1, 33],
  ),
  hard: lookUpTable(
    [0.47, 0.1], [0.78, 0.3], [0.9, 1.2], [0.96, 2.4], [0.99, 6], [0.998, 12], [0.9998, 75], [1, 705],
  ),
  expert: lookUpTable(
    [0.5, 0], [0.9, 0.2], [0.96, 1.5], [0.985, 6], [0.995, 9], [0.999, 30], [0.9998, 150],
    [0.99995, 1200], [1, 3000],
  ),
};
