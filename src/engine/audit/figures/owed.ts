import type { Verdicts } from "../checks/verdicts.ts";
import { hasMismatch, shortfallInDoubt, shortfallOf } from "../checks/what-was-due.ts";
import type { Bet } from "../history/bet.ts";
import { inDollars, whyLeftOut } from "./cost.ts";

/** What the mismatches come to. The two directions are kept apart, so that one never hides the other. */

export interface OwedSum {
  bets: number;
  /** Over those of the bets that count in dollars. */
  dollars: number;
  /** Over all of them. */
  readonly coins: { readonly currency: string; amount: number }[];
}

export interface Owed {
  readonly underpaid: OwedSum;
  readonly overpaid: OwedSum;
  /** What would be underpaid, were the doubts mismatches. */
  readonly inDoubt: OwedSum;
  /** Mismatches of which it is not known what they had to pay. */
  readonly unknown: number;
}

function addTo(total: OwedSum, bet: Bet, amount: number): void {
  const { currency = "" } = bet;
  total.bets++;
  if (!whyLeftOut(bet)) total.dollars += inDollars(bet, amount);
  const coin = total.coins.find((each) => each.currency === currency);
  if (coin) coin.amount += amount;
  else total.coins.push({ currency, amount });
}

export function owedOn(bets: readonly Bet[], verdicts: Verdicts): Owed {
  const nothing = (): OwedSum => ({ bets: 0, dollars: 0, coins: [] });
  const owed = { underpaid: nothing(), overpaid: nothing(), inDoubt: nothing(), unknown: 0 };
  for (const bet of bets) {
    const doubted = shortfallInDoubt(bet, verdicts) ?? 0;
    if (doubted > 0) addTo(owed.inDoubt, bet, doubted);
    if (!hasMismatch(bet, verdicts)) continue;
    const shortfall = shortfallOf(bet, verdicts);
    if (shortfall === undefined) owed.unknown++;
    else if (shortfall !== 0) addTo(shortfall > 0 ? owed.underpaid : owed.overpaid, bet, Math.abs(shortfall));
  }
  return owed;
}
