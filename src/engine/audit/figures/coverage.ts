import type { Verdicts } from "../checks/verdicts.ts";
import type { Bet } from "../history/bet.ts";
import type { Kind } from "../reading/read-record.ts";

/** Which bets the test for rigging speaks for, and which neither it nor the seeds do. */
export interface Coverage {
  readonly bets: number;
  /** How many of those the seeds have proved. */
  readonly verified: number;
  /** The games with most such bets come first. */
  readonly untested: readonly { readonly game: Kind; readonly bets: number }[];
}

/** `tested` are some of `all`, in the same order. */
export function coverageOf(all: readonly Bet[], tested: readonly Bet[], verdicts: Verdicts): Coverage {
  const untested = new Map<Kind, number>();
  let [next, verified] = [0, 0];
  for (const bet of all) {
    const isProven = verdicts.isProven(bet);
    if (bet === tested[next]) {
      next++;
      if (isProven) verified++;
    } else if (!isProven && verdicts.outcomeOf(bet).verdict !== "mismatch")
      untested.set(bet.decoding.kind, (untested.get(bet.decoding.kind) ?? 0) + 1);
  }
  const byGame = Array.from(untested, ([game, bets]) => ({ game, bets })).sort((a, b) => b.bets - a.bets);
  return { bets: tested.length, verified, untested: byGame };
}
