import { DAY } from "../../calendar.ts";
import { at } from "../../lists.ts";
import { memoise } from "../../memoise.ts";
import type { Bet } from "../history/bet.ts";
import { DOLLAR_COINS } from "../reading/dollar-coins.ts";
import type { Direction, Transfer, TransferFile } from "../reading/transfers/transfer-file.ts";
import { DIRECTIONS } from "../reading/transfers/transfer-file.ts";
import { inDollars, whyLeftOut } from "./cost.ts";
import { distinctTransfers } from "./distinct-transfers.ts";

/** What was put in and taken out. */

/** A coin is priced by a bet made in it within this time of the transfer. */
const PRICE_LASTS = 7 * DAY;

export interface CoinTransfers {
  readonly currency: string;
  /** In the coin itself. */
  deposited: number;
  withdrawn: number;
  /** How many of its transfers have no price in dollars. */
  unpriced: number;
}

export interface Transfers {
  /** In dollars, without the unpriced ones. Undefined where exports overlap in a way that cannot be settled. */
  readonly deposited: number | undefined;
  readonly withdrawn: number | undefined;
  readonly unpriced: number;
  readonly unpricedBy: Readonly<Record<Direction, number>>;
  /** How many there are each way; undefined where no such file was given. */
  readonly counts: Readonly<Record<Direction, number | undefined>>;
  readonly coins: readonly CoinTransfers[];
  readonly period: readonly [first: number, last: number] | undefined;
}

/** Gives a transfer's worth in dollars, if it has a price. `bets` are in order of time. */
function pricer(bets: readonly Bet[]): (transfer: Transfer) => number | undefined {
  const betsIn = memoise((currency: string) =>
    bets.filter(
      (bet) => bet.currency === currency && bet.time && bet.amount && bet.value && !whyLeftOut(bet),
    ),
  );
  return ({ time, amount, currency }) => {
    if (DOLLAR_COINS.has(currency)) return amount;
    const priced = betsIn(currency);
    const distance = (bet: Bet | undefined): number => Math.abs((bet?.time ?? Infinity) - time);
    let [later, end] = [0, priced.length];
    while (later < end) {
      const middle = (later + end) >> 1;
      if ((at(priced, middle).time ?? 0) < time) later = middle + 1;
      else end = middle;
    }
    const nearest = distance(priced[later]) < distance(priced[later - 1]) ? priced[later] : priced[later - 1];
    return nearest && distance(nearest) <= PRICE_LASTS ? inDollars(nearest, amount) : undefined;
  };
}

export function addUpTransfers(files: readonly TransferFile[], bets: readonly Bet[]): Transfers {
  const dollarsOf = pricer(bets);
  const total: Record<"deposited" | "withdrawn", number | undefined> = { deposited: 0, withdrawn: 0 };
  const unpricedBy = { deposits: 0, withdrawals: 0 };
  const counts: Record<Direction, number | undefined> = { deposits: undefined, withdrawals: undefined };
  const coins = new Map<string, CoinTransfers>();
  let [first, last] = [Infinity, -Infinity];
  for (const direction of DIRECTIONS) {
    const given = files.filter((file) => file.direction === direction);
    const { transfers, isUnclear } = distinctTransfers(given.flatMap(({ exports }) => exports));
    const figure = direction === "deposits" ? "deposited" : "withdrawn";
    if (given.length > 0) counts[direction] = transfers.length;
    for (const transfer of transfers) {
      const { time, amount, currency } = transfer;
      const coin = coins.get(currency) ?? { currency, deposited: 0, withdrawn: 0, unpriced: 0 };
      coins.set(currency, coin);
      coin[figure] += amount;
      const dollars = dollarsOf(transfer);
      coin.unpriced += Number(dollars === undefined);
      unpricedBy[direction] += Number(dollars === undefined);
      total[figure] = (total[figure] ?? 0) + (dollars ?? 0);
      [first, last] = [Math.min(first, time), Math.max(last, time)];
    }
    if (isUnclear) total[figure] = undefined;
  }
  const byName = [...coins.values()].sort((a, b) => (a.currency < b.currency ? -1 : 1));
  return {
    ...total,
    unpriced: unpricedBy.deposits + unpricedBy.withdrawals,
    unpricedBy,
    counts,
    coins: byName,
    period: first <= last ? [first, last] : undefined,
  };
}
