/** How all three slots score a line. */
import { at, range } from "../../lists.ts";
import type { Evidence } from "../../model/evidence.ts";
import type { Heading, PayTable } from "../../model/pay-table.ts";

/** What a run pays, indexed by its length less one. */
export type LinePays<Face extends string> = Partial<Record<Face, readonly number[]>>;

export interface SymbolRun<Face extends string> {
  symbol: Face;
  count: number;
  pay: number;
}

export interface LineWin<Face extends string> {
  /** From 1, as the game numbers them. */
  line: number;
  symbol: Face;
  count: number;
  multiplier: number;
}

/**
 * The best-paying run from the first reel. A wild stands for any symbol that has line pays, and
 * multiplies such a run by `wildFactor`.
 */
export function bestRun<Face extends string>(
  line: readonly Face[],
  pays: LinePays<Face>,
  wildFactor: number,
): SymbolRun<Face> | undefined {
  const first = at(line, 0);
  let best: SymbolRun<Face> | undefined;
  for (const symbol of first === "wild" ? (Object.keys(pays) as Face[]) : [first]) {
    let count = 0;
    let factor = 1;
    for (; line[count] === symbol || line[count] === "wild"; count++) {
      if (line[count] !== symbol) factor = wildFactor;
    }
    const pay = (pays[symbol]?.[count - 1] ?? 0) * factor;
    if (pay > (best?.pay ?? 0)) best = { symbol, count, pay };
  }
  return best;
}

/** The paying runs of a window, given as reels from top to bottom. */
export function payingRuns<Face extends string>(
  window: readonly (readonly Face[])[],
  paylines: readonly (readonly number[])[],
  pays: LinePays<Face>,
  wildFactor: number,
): (SymbolRun<Face> & { line: number })[] {
  const runs: (SymbolRun<Face> & { line: number })[] = [];
  paylines.forEach((rows, index) => {
    const run = bestRun(
      rows.map((row, reel) => at(at(window, reel), row)),
      pays,
      wildFactor,
    );
    if (run) runs.push({ ...run, line: index + 1 });
  });
  return runs;
}

export const SCATTERS_FOR_BONUS = 3;
/** The paid spin is not counted. One public verifier counts it; nothing settles which is right. */
export const MAX_BONUS_SPINS = 180;

/** The shortest run that pays anything, and the longest. */
const RUN_LENGTHS = range(2, 5);

/** A slot's table: what each symbol pays for each length of run, with the symbols that won marked. */
export function runTable(
  by: Heading,
  pays: LinePays<string>,
  won: readonly string[],
  evidenceOf: (symbol: string, count: number) => Evidence,
): PayTable {
  const rows = Object.entries(pays).map(([name, byLength = []]) => ({
    name,
    pays: RUN_LENGTHS.map((count) => ({
      multiplier: at(byLength, count - 1),
      evidence: evidenceOf(name, count),
    })),
    hit: won.includes(name),
  }));
  return { by, columns: RUN_LENGTHS, rows };
}
