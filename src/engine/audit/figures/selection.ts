import type { Verdicts } from "../checks/verdicts.ts";
import type { Bet } from "../history/bet.ts";
import { hasTrials } from "../history/expectations.ts";
import { whyLeftOut } from "./cost.ts";
import { type BetQuery, selectBets } from "./query.ts";
import { type Gaps, type Scope, scopeOf } from "./scope.ts";

/** The bets that a query selects, in order of time. Each figure on money is a function of one of these. */
export interface Selection {
  readonly bets: readonly Bet[];
  /** Those that count in dollars, and their scope. */
  readonly counted: readonly Bet[];
  readonly scope: Scope;
  /** Of the counted bets whose odds are known. */
  readonly measuredScope: Scope;
  readonly verdicts: Verdicts;
  readonly timeZone: string | undefined;
}

export function select(all: readonly Bet[], query: BetQuery, verdicts: Verdicts, gaps: Gaps): Selection {
  const bets = selectBets(all, query, verdicts);
  const counted = bets.filter((bet) => !whyLeftOut(bet));
  return {
    ...{ bets, counted, verdicts, timeZone: query.timeZone },
    scope: scopeOf(bets, (bet) => !whyLeftOut(bet), gaps),
    measuredScope: scopeOf(counted, hasTrials, gaps),
  };
}
