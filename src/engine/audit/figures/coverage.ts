import type { Verdicts } from "../checks/verdicts.ts";
import type { Bet } from "../history/bet.ts";
import type { Kind } from "../reading/read-record.ts";
import { type Gaps, type Scope, scopeOf } from "./scope.ts";

/** Which bets the test for rigging speaks for, and which neither it nor the seeds do. */
export interface Coverage {
  readonly bets: number;
  /** How many of those the seeds have proved. */
  readonly verified: number;
  /** The games with most such bets come first. */
  readonly untested: readonly { readonly game: Kind; readonly bets: number }[];
  /** Of the test and the seeds together. */
  readonly scope: Scope;
}

/** `tested` are some of `all`, in the same order. */
export function coverageOf(
  all: readonly Bet[],
  tested: readonly Bet[],
  verdicts: Verdicts,
  gaps: Gaps,
): Coverage {
  const untested = new Map<Kind, number>();
  let [next, verified] = [0, 0];
  function count(bet: Bet): boolean {
    const [isTested, isProven] = [bet === tested[next], verdicts.isProven(bet)];
    next += Number(isTested);
    verified += Number(isTested && isProven);
    const isCovered = isTested || isProven || verdicts.outcomeOf(bet).verdict === "mismatch";
    if (!isCovered) untested.set(bet.decoding.kind, (untested.get(bet.decoding.kind) ?? 0) + 1);
    return isCovered;
  }
  const scope = scopeOf(all, count, gaps);
  const byGame = Array.from(untested, ([game, bets]) => ({ game, bets })).sort((a, b) => b.bets - a.bets);
  return { bets: tested.length, verified, untested: byGame, scope };
}
