import type { Bet } from "../history/bet.ts";

/** One bet in dollars, and sums of bets. */

/** Why a bet is in no total of dollars. A free spin has no rate of exchange, since it staked nothing. */
export type LeftOut = "open" | "rejected" | "conflict" | "play-money" | "no-value" | "free-spin";

export interface Cost {
  bets: number;
  staked: number;
  returned: number;
  net: number;
  /** Minus the expected loss, under best play. */
  edge: number;
  /** Bets whose house edge is unknown, and so is not in `edge`. */
  unknownEdge: number;
}

/** The coins of stake.us that cannot be redeemed. */
const PLAY_MONEY = "gold";

export function whyLeftOut({ standing, versions, currency, value, amount, paid }: Bet): LeftOut | undefined {
  if (standing !== "settled") return standing;
  if (versions) return "conflict";
  if (currency === PLAY_MONEY) return "play-money";
  if (value === undefined || amount === undefined || paid === undefined) return "no-value";
  return amount === 0 && paid > 0 ? "free-spin" : undefined;
}

/** A sum in the bet's own currency, at the rate of its day. Other studios round their multipliers, so those are not used. */
export function inDollars({ value = 0, amount }: Pick<Bet, "value" | "amount">, sum: number): number {
  return amount ? (sum * value) / amount : value;
}

/** Of a bet that is not left out. */
export function netOf(bet: Bet): number {
  return inDollars(bet, bet.paid ?? 0) - (bet.value ?? 0);
}

/** Of a bet that is not left out. */
export function costOf(bet: Bet): Cost {
  const { value: staked = 0, paid = 0, expectedReturn } = bet;
  const returned = inDollars(bet, paid);
  const edge = expectedReturn === undefined ? 0 : inDollars(bet, expectedReturn) - staked;
  return {
    bets: 1,
    staked,
    returned,
    net: returned - staked,
    edge,
    unknownEdge: Number(expectedReturn === undefined),
  };
}

export const noCost = (): Cost => ({ bets: 0, staked: 0, returned: 0, net: 0, edge: 0, unknownEdge: 0 });

export function addCost(total: Cost, { bets, staked, returned, edge, unknownEdge }: Cost): void {
  total.bets += bets;
  total.staked += staked;
  total.returned += returned;
  total.edge += edge;
  total.unknownEdge += unknownEdge;
  total.net = total.returned - total.staked;
}

export type KeyedCost<Key> = Cost & { readonly key: Key };

/** A sum for each key, in the order in which the keys first came. */
export class CostsBy<Key> {
  readonly #costs = new Map<Key, Cost>();

  add(key: Key, cost: Cost): void {
    const total = this.#costs.get(key);
    if (total) addCost(total, cost);
    else this.#costs.set(key, { ...cost });
  }

  get rows(): KeyedCost<Key>[] {
    return Array.from(this.#costs, ([key, cost]) => ({ ...cost, key }));
  }
}
