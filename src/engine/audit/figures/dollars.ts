import { dayFinder, monthOf } from "../../calendar.ts";
import type { GameId } from "../../games/registry.ts";
import { findGame } from "../../games/registry.ts";
import { memoise } from "../../memoise.ts";
import type { Verdicts } from "../checks/verdicts.ts";
import { shortfallOf } from "../checks/what-was-due.ts";
import type { Bet } from "../history/bet.ts";
import { hasTrials } from "../history/expectations.ts";
import type { Kind } from "../reading/read-record.ts";
import type { Cost, KeyedCost, LeftOut } from "./cost.ts";
import { addCost, CostsBy, costOf, inDollars, noCost, whyLeftOut } from "./cost.ts";
import type { Mistakes } from "./mistakes.ts";
import { reportMistakes } from "./mistakes.ts";
import type { Owed } from "./owed.ts";
import { owedOn } from "./owed.ts";
import type { RunningPoint } from "./running-result.ts";
import { runningResult } from "./running-result.ts";

/** What some bets cost, and where it went. */

/** The net, told five ways that add up to it. Each is negative where it cost the player. */
export interface Ledger {
  /** Minus the expected loss under best play. */
  readonly house: number;
  readonly mistakes: number;
  /** What was paid less what was due, over the mismatches. */
  readonly underpaid: number;
  /** What was due beyond those, on the bets that have trials. */
  readonly luck: number;
  /** The same on all other bets, whose odds are not known. */
  readonly unmeasured: number;
}

export type Origin = "operator" | Exclude<Kind, GameId>;

/** As an origin, with other studios' live tables apart from the rest of their games, which are mostly slots. */
export type Section = Origin | "live";

export interface Dollars extends Cost {
  readonly ledger: Ledger;
  /** The bets that have trials, and so make up the ledger's `luck`. */
  readonly measured: Cost;
  readonly mistakes: Mistakes;
  readonly owed: Owed;
  readonly leftOut: Partial<Record<LeftOut, number>>;
  /** The times of the first bet and the last, whether or not they count in dollars. */
  readonly period: readonly [first: number, last: number] | undefined;
  /** The months of the query's time zone, each keyed by the first moment of that month in UTC. Bets with no date are in none. */
  readonly months: readonly KeyedCost<number>[];
  readonly games: readonly KeyedCost<Kind>[];
  /** Other studios' games, and who provides them. */
  readonly titles: readonly KeyedCost<string>[];
  readonly providers: readonly KeyedCost<string>[];
  readonly origins: readonly KeyedCost<Origin>[];
  readonly sections: readonly KeyedCost<Section>[];
  readonly running: readonly RunningPoint[];
}

function originOf(kind: Kind): Origin {
  return findGame(kind) ? "operator" : (kind as Origin);
}

function breakDown(
  bets: readonly Bet[],
  timeZone: string | undefined,
): Pick<Dollars, "months" | "games" | "titles" | "providers" | "origins" | "sections"> {
  const [months, games] = [new CostsBy<number>(), new CostsBy<Kind>()];
  const [titles, providers] = [new CostsBy<string>(), new CostsBy<string>()];
  const [origins, sections] = [new CostsBy<Origin>(), new CostsBy<Section>()];
  const [dayOf, monthOfDay] = [dayFinder(timeZone), memoise(monthOf)];
  for (const bet of bets) {
    const { time, decoding, otherGame } = bet;
    const cost = costOf(bet);
    if (time !== undefined) months.add(monthOfDay(dayOf(time)), cost);
    games.add(decoding.kind, cost);
    if (decoding.kind !== "other-studio") continue;
    titles.add(otherGame?.title ?? "", cost);
    providers.add(otherGame?.provider ?? "", cost);
    sections.add(otherGame?.isLive ? "live" : "other-studio", cost);
  }
  for (const row of games.rows) {
    origins.add(originOf(row.key), row);
    if (row.key !== "other-studio") sections.add(originOf(row.key), row);
  }
  return {
    months: months.rows,
    games: games.rows,
    titles: titles.rows,
    providers: providers.rows,
    origins: origins.rows,
    sections: sections.rows,
  };
}

function addUp(
  bets: readonly Bet[],
  verdicts: Verdicts,
): Cost & Pick<Dollars, "ledger" | "measured" | "mistakes"> {
  const [total, measured, rest] = [noCost(), noCost(), noCost()];
  const short = { measured: 0, rest: 0 };
  for (const bet of bets) {
    addCost(hasTrials(bet) ? measured : rest, costOf(bet));
    const shortfall = shortfallOf(bet, verdicts);
    if (shortfall) short[hasTrials(bet) ? "measured" : "rest"] += inDollars(bet, shortfall);
  }
  for (const part of [measured, rest]) addCost(total, part);
  const mistakes = reportMistakes(bets);
  const ledger = {
    house: total.edge,
    mistakes: 0 - mistakes.cost,
    underpaid: 0 - short.measured - short.rest,
    luck: measured.luck + mistakes.cost + short.measured,
    unmeasured: rest.luck + short.rest,
  };
  return { ...total, ledger, measured, mistakes };
}

/** `bets` are in order of time. */
export function reportDollars(bets: readonly Bet[], verdicts: Verdicts, timeZone?: string): Dollars {
  const leftOut: Dollars["leftOut"] = {};
  const counted = bets.filter((bet) => {
    const reason = whyLeftOut(bet);
    if (reason) leftOut[reason] = (leftOut[reason] ?? 0) + 1;
    return !reason;
  });
  const [first, last] = [bets.find(({ time }) => time !== undefined)?.time, bets.at(-1)?.time];
  return {
    ...addUp(counted, verdicts),
    owed: owedOn(bets, verdicts),
    leftOut,
    period: first === undefined || last === undefined ? undefined : [first, last],
    ...breakDown(counted, timeZone),
    running: runningResult(counted),
  };
}
