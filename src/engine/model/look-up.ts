/** The operator's published ranges of floats, which Bars, Cases, Tarot and Packs look up. */

import type { TableRow } from "../fairness/stream.ts";
import type { Prize } from "./prizes.ts";

/** A table from its rows as the operator lists them: the highest float of each, and what it pays. */
export function lookUpTable(...rows: readonly (readonly [upTo: number, multiplier: number])[]): TableRow[] {
  return rows.map(([upTo, multiplier]) => ({ upTo, multiplier }));
}

export function prizesOfTable(rows: readonly TableRow[]): Prize[] {
  return rows.map(({ upTo, multiplier }, index) => ({
    multiplier,
    chance: upTo - (rows[index - 1]?.upTo ?? 0),
    evidence: "published",
  }));
}
