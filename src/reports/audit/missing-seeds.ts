import type { PairReport } from "../../engine/audit/report/report.ts";

/** Most bets first. One server seed may have met several client seeds. */
export function missingSeeds(pairs: readonly PairReport[]): { hash: string; bets: number }[] {
  const bets = new Map<string, number>();
  for (const { hash, serverSeed, total } of pairs)
    if (!serverSeed) bets.set(hash, total + (bets.get(hash) ?? 0));
  return Array.from(bets, ([hash, count]) => ({ hash, bets: count })).sort((a, b) => b.bets - a.bets);
}
