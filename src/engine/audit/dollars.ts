import type { GameId } from "../games/registry.ts";
import { findGame } from "../games/registry.ts";
import type { Bet } from "./bet.ts";
import type { Kind } from "./read-record.ts";

/** Why a bet is in no total of dollars. A free spin has no rate of exchange, since it staked nothing. */
export type LeftOut = "open" | "rejected" | "conflict" | "play-money" | "no-value" | "free-spin";

export interface Cost {
  bets: number;
  staked: number;
  returned: number;
  /** `edge` + `luck`. */
  net: number;
  /** Minus the expected loss. */
  edge: number;
  luck: number;
}

export interface RunningPoint {
  readonly time: number;
  readonly net: number;
  readonly edge: number;
}

export interface Dollars extends Cost {
  readonly leftOut: Partial<Record<LeftOut, number>>;
  /** Bets whose house edge is unknown, so that all of their result counts as luck. */
  readonly unknownEdge: number;
  /** Keyed by the month's first moment in UTC. Bets with no date are in no month. */
  readonly months: readonly (Cost & { key: number })[];
  readonly games: readonly (Cost & { key: Kind })[];
  /** Other studios' games. */
  readonly titles: readonly (Cost & { key: string })[];
  readonly origins: readonly (Cost & { key: Origin })[];
  readonly running: readonly RunningPoint[];
}

export type Origin = "operator" | Exclude<Kind, GameId>;

const RUNNING_POINTS = 200;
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

const noCost = (): Cost => ({ bets: 0, staked: 0, returned: 0, net: 0, edge: 0, luck: 0 });

function addTo(total: Cost, { bets, staked, returned, edge }: Cost): void {
  total.bets += bets;
  total.staked += staked;
  total.returned += returned;
  total.edge += edge;
  total.net = total.returned - total.staked;
  total.luck = total.net - total.edge;
}

class Ledger<Key> {
  readonly #costs = new Map<Key, Cost>();

  add(key: Key, cost: Cost): void {
    if (!this.#costs.has(key)) this.#costs.set(key, noCost());
    addTo(this.#costs.get(key) as Cost, cost);
  }

  get rows(): (Cost & { key: Key })[] {
    return Array.from(this.#costs, ([key, cost]) => ({ key, ...cost }));
  }
}

/** The month of each of some times that ascend. */
function monthFinder(): (time: number) => number {
  let [month, next] = [0, -Infinity];
  return (time) => {
    if (time >= next) {
      const date = new Date(time);
      month = Date.UTC(date.getUTCFullYear(), date.getUTCMonth());
      next = Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1);
    }
    return month;
  };
}

/** `bets` are in order of time. */
export function reportDollars(bets: readonly Bet[]): Dollars {
  const total = noCost();
  const [months, games, titles] = [new Ledger<number>(), new Ledger<Kind>(), new Ledger<string>()];
  const leftOut: Dollars["leftOut"] = {};
  const counted = bets.filter((bet) => {
    const reason = whyLeftOut(bet);
    if (reason) leftOut[reason] = (leftOut[reason] ?? 0) + 1;
    return !reason;
  });
  const monthOf = monthFinder();
  const every = Math.ceil(counted.length / RUNNING_POINTS);
  const running: RunningPoint[] = [];
  const cost = { ...noCost(), bets: 1 };
  let unknownEdge = 0;

  for (const bet of counted) {
    const { value = 0, paid = 0, expectedReturn, time, play } = bet;
    cost.staked = value;
    cost.returned = inDollars(bet, paid);
    cost.edge = expectedReturn === undefined ? 0 : inDollars(bet, expectedReturn) - value;
    if (expectedReturn === undefined) unknownEdge++;
    if (time !== undefined && running.length === 0) running.push({ time, net: total.net, edge: total.edge });
    addTo(total, cost);
    games.add(play.kind, cost);
    if (play.kind === "other-studio") titles.add(bet.title ?? "", cost);
    if (time === undefined) continue;
    months.add(monthOf(time), cost);
    if ((counted.length - total.bets) % every === 0) running.push({ time, net: total.net, edge: total.edge });
  }

  const origins = new Ledger<Origin>();
  for (const row of games.rows) origins.add(findGame(row.key) ? "operator" : (row.key as Origin), row);
  return {
    ...total,
    leftOut,
    unknownEdge,
    months: months.rows,
    games: games.rows,
    titles: titles.rows,
    origins: origins.rows,
    running,
  };
}
