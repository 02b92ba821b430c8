/** How a plan of the player's own tends to end. */

import { at } from "../../engine/lists.ts";
import type { Plan } from "../../engine/simulator/plan.ts";
import { unluckiestRun } from "../../engine/simulator/play-runs.ts";
import { isStop } from "../../engine/simulator/rules.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";
import { slotWords } from "../../i18n/messages/slot-words.ts";
import { capitalise } from "../../i18n/text.ts";
import type { Simulation } from "../../jobs/simulate-plan.ts";
import { nonEmpty } from "../statement.ts";
import type { Case, Findings, Teller } from "./answer.ts";
import { columnsOf, hasEdge } from "./answer.ts";
import { figuresOf } from "./plan-figures.ts";
import { hasFlatColumn, meanLossOf, NOT_YET, simulationTable } from "./simulation-table.ts";

function betsInWords({ bets, balance, goal, rules }: Plan, language: Language): string {
  const mayEndSooner = balance !== undefined || goal !== undefined || rules.some(isStop);
  return simulationWords[language].bets(FORMATS[language].number(bets), mayEndSooner && bets > 1);
}

interface Opening {
  readonly headline: string;
  readonly gist: string;
  /** The count that the headline had no room for. */
  readonly rest?: string;
}

/** Above this, a count out of 100 is too rough to be set against a loss's size. */
const NEARLY_ALL = 0.9;

/** A plan that mostly wins opens with what its losses take back. */
function openingWhereMostWin(plan: Plan, simulation: Simulation, language: Language): Opening {
  const { mostWin: words, behind: behindInWords } = simulationWords[language];
  const { money, share } = figuresOf(plan, language);
  const { ahead, behind, winsPerLoss, runsToLoss, gained, lost, worst, runs } = simulation;
  const [gain, loss] = [money(gained / ahead), meanLossOf(simulation)];
  const losers = behindInWords(share(behind, runs), undefined);
  const rest = words.losers(
    betsInWords(plan, language),
    loss ? words.onAverage(losers, money(loss)) : losers,
  );
  if (!winsPerLoss || !runsToLoss || !loss)
    return {
      headline: words.headline(share(ahead, runs), gain, words.unseenLoss),
      gist: words.unseenLoss,
      rest,
    };

  const rough = (count: number): string =>
    FORMATS[language].number(
      Number(count.toPrecision(count < 1.1 || (count >= 100 && count < 1000) ? 3 : 2)),
    );
  const gist = words.takesBack(rough(winsPerLoss));
  const otherHalf = words.comesWithin(gist, rough(runsToLoss));
  const wonForEachLost = (winsPerLoss * gained) / lost;
  const headline =
    ahead > NEARLY_ALL
      ? words.nearlyAll(
          money(Math.max(loss, -worst, -unluckiestRun(plan).net)),
          gain,
          rough(wonForEachLost),
          otherHalf,
        )
      : words.headline(share(ahead, runs), gain, otherHalf);
  return { headline, gist, rest };
}

function opening(plan: Plan, simulation: Simulation, language: Language): Opening {
  const { ahead, behind, whenAhead, whenBehind, runs } = simulation;
  if (ahead > behind && hasEdge(simulation)) return openingWhereMostWin(plan, simulation, language);
  const words = simulationWords[language];
  const { money, share } = figuresOf(plan, language);
  const size = (net: number | undefined): string | undefined =>
    net === undefined ? undefined : money(Math.abs(net));
  const losers = words.behind(share(behind, runs), size(whenBehind));
  const winners = words.ahead(share(ahead, runs), size(whenAhead));
  return { headline: words.headline(betsInWords(plan, language), losers, winners), gist: losers };
}

/** Whether some run lost well over what a rule was to stop it at. */
function passesItsStop({ rules, stake }: Plan, { worst }: Simulation): boolean {
  return rules.some(
    (rule) =>
      isStop(rule) &&
      rule.type === "profit" &&
      rule.on.profitType === "loss" &&
      rule.on.type.startsWith("greater") &&
      -worst > rule.on.value + stake,
  );
}

function moralOf(plan: Plan, simulation: Simulation, language: Language): string | undefined {
  const { rtp, flat } = simulation;
  if (!flat || !hasFlatColumn(plan) || !hasEdge(simulation)) return undefined;
  const words = simulationWords[language];
  const edgeAt = (returned: number): string => FORMATS[language].percent(1 - returned);
  return edgeAt(rtp) === edgeAt(flat.rtp) ? words.sameEdge(edgeAt(rtp)) : words.shortOfMoney;
}

function tellOne(one: Case, language: Language): Findings {
  const { plan, simulation, knowsAverage } = one;
  const words = simulationWords[language];
  const format = FORMATS[language];
  const { money, signed, share } = figuresOf(plan, language);
  const { behind, broke, medianBets, average, staked, rtp, runs, margin } = simulation;
  const unseenLoss = hasEdge(simulation) && !meanLossOf(simulation) ? -unluckiestRun(plan).net : 0;
  const { headline, gist, rest } = opening(plan, simulation, language);
  return {
    headline,
    brief: capitalise(words.brief(gist, knowsAverage ? signed(average) : NOT_YET)),
    lines: nonEmpty(
      nonEmpty(
        rest,
        unseenLoss > 0 && words.unluckiest(money(unseenLoss)),
        (meanLossOf(simulation) ?? 0) > -2 * simulation.worst && behind > 0 && words.countsUnseen,
        broke > 0 && capitalise(words.broke(share(broke, runs), broke > behind + margin)),
        plan.goal !== undefined &&
          simulation.finished > 0.5 &&
          words.missesGoal(share(simulation.goal, runs)),
        passesItsStop(plan, simulation) && words.pastStop(money(-simulation.worst)),
        medianBets < plan.bets && words.lasts(words.bets(format.number(medianBets), false)),
      ).join(" "),
      hasEdge(simulation) &&
        knowsAverage &&
        words.loses(money(-average), format.percent(1 - rtp), money(staked)),
      moralOf(plan, simulation, language),
    ),
    ...simulationTable(one, language),
  };
}

/** The same plan at each volatility. Each has its own sentence, since one may mostly win where another does not. */
function tellSeveral(cases: readonly Case[], language: Language): Findings {
  const words = simulationWords[language];
  const { plan, simulation } = at(cases, 0);
  const { shares, money } = figuresOf(plan, language);
  const columns = columnsOf(cases, language);
  const each = cases.map((one) => tellOne(one, language));
  const behind = words.behind(
    shares(
      cases.map((one) => one.simulation.behind),
      simulation.runs,
    ),
    undefined,
  );
  const figuresIn = (name: string): string[] =>
    each.map(({ rows }) => rows.find(([heading]) => heading === name)?.[1] ?? "–");
  return {
    headline: slotWords[language].sameCost(money(100 * (1 - simulation.rtp)), money(100)),
    brief: capitalise(behind),
    lines: each.map(
      ({ headline }, place) => `${slotWords[language].volatility(at(columns, place + 1))}. ${headline}`,
    ),
    columns,
    rows: at(each, 0).rows.map(([name = ""]) => [name, ...figuresIn(name)]),
  };
}

export const tellPlan: Teller = (cases, language) =>
  cases.length === 1 ? tellOne(at(cases, 0), language) : tellSeveral(cases, language);

export function realRunInWords({ plan, simulation: { real } }: Case, language: Language): string | undefined {
  if (!real || !plan.seeds) return undefined;
  const words = simulationWords[language];
  const bets = words.bets(FORMATS[language].number(real.bets), false);
  return words.real(
    bets,
    String(plan.seeds.from),
    figuresOf(plan, language).signed(real.net),
    words.ends[real.end],
  );
}
