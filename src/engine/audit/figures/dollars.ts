import { dayFinder, monthOf } from "../../calendar.ts";
import type { GameId } from "../../games/registry.ts";
import { findGame } from "../../games/registry.ts";
import { memoise } from "../../memoise.ts";
import { shortfallInDoubt, shortfallOf } from "../checks/what-was-due.ts";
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
import { type Area, areaOf, type Scope } from "./scope.ts";
import type { Selection } from "./selection.ts";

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
  /** The same on all other bets, whose odds are not known; and the payouts in doubt. */
  readonly unmeasured: number;
}

/** The operator's own games together, and each other area. */
export type Section = "operator" | Exclude<Area, GameId>;

export interface Dollars extends Cost {
  readonly scope: Scope;
  readonly ledger: Ledger;
  /** The bets that have trials, and so make up the ledger's `luck`. */
  readonly measured: Cost & { readonly scope: Scope };
  /** The part of the ledger's `unmeasured` that is what was paid less what the rules give, over the doubts. */
  readonly inDoubt: number;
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
  readonly sections: readonly KeyedCost<Section>[];
  readonly running: readonly RunningPoint[];
}

type Breakdown = Pick<Dollars, "months" | "games" | "titles" | "providers" | "sections">;

function breakDown({ counted, timeZone }: Selection): Breakdown {
  const [months, games, sections] = [new CostsBy<number>(), new CostsBy<Kind>(), new CostsBy<Section>()];
  const [titles, providers] = [new CostsBy<string>(), new CostsBy<string>()];
  const [dayOf, monthOfDay] = [dayFinder(timeZone), memoise(monthOf)];
  for (const bet of counted) {
    const { time, decoding, otherGame } = bet;
    const cost = costOf(bet);
    if (time !== undefined) months.add(monthOfDay(dayOf(time)), cost);
    games.add(decoding.kind, cost);
    if (decoding.kind !== "other-studio") continue;
    titles.add(otherGame?.title ?? "", cost);
    providers.add(otherGame?.provider ?? "", cost);
    sections.add(areaOf(bet) as Section, cost);
  }
  for (const row of games.rows)
    if (row.key !== "other-studio") sections.add(findGame(row.key) ? "operator" : (row.key as Section), row);
  return {
    months: months.rows,
    games: games.rows,
    titles: titles.rows,
    providers: providers.rows,
    sections: sections.rows,
  };
}

function addUp({
  counted,
  verdicts,
  measuredScope,
}: Selection): Cost & Pick<Dollars, "ledger" | "measured" | "inDoubt" | "mistakes"> {
  const [total, measured, rest] = [noCost(), noCost(), noCost()];
  const short = { measured: 0, rest: 0 };
  const doubted = { measured: 0, rest: 0 };
  for (const bet of counted) {
    addCost(hasTrials(bet) ? measured : rest, costOf(bet));
    const shortfall = shortfallOf(bet, verdicts);
    if (shortfall) short[hasTrials(bet) ? "measured" : "rest"] += inDollars(bet, shortfall);
    const unpaid = shortfallInDoubt(bet, verdicts, true);
    if (unpaid) doubted[hasTrials(bet) ? "measured" : "rest"] += inDollars(bet, unpaid);
  }
  for (const part of [measured, rest]) addCost(total, part);
  const mistakes = reportMistakes(counted);
  const ledger = {
    house: total.edge,
    mistakes: 0 - mistakes.cost,
    underpaid: 0 - short.measured - short.rest,
    // Luck goes by the rules, as its reruns do. Nobody knows whose fault a doubt is.
    luck: measured.net - measured.edge + mistakes.cost + short.measured + doubted.measured,
    unmeasured: rest.net - rest.edge + short.rest - doubted.measured,
  };
  return {
    ...total,
    ledger,
    measured: { ...measured, scope: measuredScope },
    inDoubt: 0 - doubted.measured - doubted.rest,
    mistakes,
  };
}

export function reportDollars(selection: Selection): Dollars {
  const { bets, counted, verdicts, scope } = selection;
  const leftOut: Dollars["leftOut"] = {};
  for (const bet of bets) {
    const reason = whyLeftOut(bet);
    if (reason) leftOut[reason] = (leftOut[reason] ?? 0) + 1;
  }
  const [first, last] = [bets.find(({ time }) => time !== undefined)?.time, bets.at(-1)?.time];
  return {
    scope,
    ...addUp(selection),
    owed: owedOn(bets, verdicts),
    leftOut,
    period: first === undefined || last === undefined ? undefined : [first, last],
    ...breakDown(selection),
    running: runningResult(counted),
  };
}
