import { DAY, MINUTE } from "../../calendar.ts";
import { at } from "../../lists.ts";
import { memoise } from "../../memoise.ts";
import type { Bet } from "../history/bet.ts";
import { DOLLAR_COINS } from "../reading/dollar-coins.ts";
import type { Direction, Transfer, TransferFile } from "../reading/transfers/transfer-file.ts";
import { DIRECTIONS } from "../reading/transfers/transfer-file.ts";
import { inDollars, whyLeftOut } from "./cost.ts";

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
  /** In dollars, without the unpriced ones. */
  readonly deposited: number;
  readonly withdrawn: number;
  readonly unpriced: number;
  /** How many there are each way; undefined where no such file was given. */
  readonly counts: Readonly<Record<Direction, number | undefined>>;
  readonly coins: readonly CoinTransfers[];
  readonly period: readonly [first: number, last: number] | undefined;
}

/** A spreadsheet may have dropped an export's seconds, or its times of day. */
const unitOf = (rows: readonly Transfer[]): number =>
  [DAY, MINUTE].find((unit) => rows.every(({ time }) => time % unit === 0)) ?? 1;

/**
 * Rows have no id, and a later export repeats the earlier one's. So equal rows in two exports are one transfer, while
 * in one export they are two. Two exports are compared as finely as the rougher one allows, so the finest go first.
 */
function withoutRepeats(exports: readonly (readonly Transfer[])[]): Transfer[] {
  let distinct: Transfer[] = [];
  for (const unit of [1, MINUTE, DAY]) {
    const byKey = new Map<string, Transfer>();
    for (const rows of [distinct, ...exports.filter((each) => unitOf(each) === unit)]) {
      const seen = new Map<string, number>();
      for (const transfer of rows) {
        const key = `${Math.floor(transfer.time / unit)} ${transfer.amount.toPrecision(6)} ${transfer.currency}`;
        const copy = (seen.get(key) ?? 0) + 1;
        seen.set(key, copy);
        if (!byKey.has(`${key} ${copy}`)) byKey.set(`${key} ${copy}`, transfer);
      }
    }
    distinct = [...byKey.values()];
  }
  return distinct;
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
  const total = { deposited: 0, withdrawn: 0, unpriced: 0 };
  const counts: Record<Direction, number | undefined> = { deposits: undefined, withdrawals: undefined };
  const coins = new Map<string, CoinTransfers>();
  let [first, last] = [Infinity, -Infinity];
  for (const direction of DIRECTIONS) {
    const given = files.filter((file) => file.direction === direction);
    const transfers = withoutRepeats(given.flatMap(({ exports }) => exports));
    const figure = direction === "deposits" ? "deposited" : "withdrawn";
    if (given.length > 0) counts[direction] = transfers.length;
    for (const transfer of transfers) {
      const { time, amount, currency } = transfer;
      const coin = coins.get(currency) ?? { currency, deposited: 0, withdrawn: 0, unpriced: 0 };
      coins.set(currency, coin);
      coin[figure] += amount;
      const dollars = dollarsOf(transfer);
      if (dollars === undefined) for (const tally of [coin, total]) tally.unpriced++;
      else total[figure] += dollars;
      [first, last] = [Math.min(first, time), Math.max(last, time)];
    }
  }
  const byName = [...coins.values()].sort((a, b) => (a.currency < b.currency ? -1 : 1));
  return { ...total, counts, coins: byName, period: first <= last ? [first, last] : undefined };
}
