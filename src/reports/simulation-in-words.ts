/** The simulator's answer in sentences, which the page and the command only lay out. */
import { isConfirmed } from "../engine/model/evidence.ts";
import type { Plan } from "../engine/simulator/plan.ts";
import { OWN_TABLE, prizesOfBet, SLACK } from "../engine/simulator/plan.ts";
import { isStop } from "../engine/simulator/rules.ts";
import { MOST_RUNS } from "../engine/simulator/run-log.ts";
import type { Language } from "../i18n/bilingual.ts";
import { FORMATS } from "../i18n/format.ts";
import { GAME_NAMES } from "../i18n/games/game-names.ts";
import { simulationWords } from "../i18n/messages/simulation-words.ts";
import { capitalise } from "../i18n/text.ts";
import type { Simulation } from "../jobs/simulate-plan.ts";
import { figuresOf } from "./plan-figures.ts";
import type { TextTable } from "./simulation-table.ts";
import { hasFlatColumn, NOT_YET, simulationTable } from "./simulation-table.ts";
import { nonEmpty } from "./statement.ts";

export interface SimulationInWords extends TextTable {
  readonly headline: string;
  /** The headline in a few words. */
  readonly brief: string;
  /** What makes the figures no real game's. */
  readonly warnings: readonly string[];
  readonly lines: readonly string[];
  /** What a system does not change. */
  readonly moral: string | undefined;
  readonly real: string | undefined;
  readonly basis: string;
}

/** How far a simulation has got. */
export interface Stage {
  readonly knowsAverage: boolean;
  readonly isDone: boolean;
}

export const DONE: Stage = { knowsAverage: true, isDone: true };

function betsInWords({ bets, balance, goal, rules }: Plan, language: Language): string {
  const mayEndSooner = balance !== undefined || goal !== undefined || rules.some(isStop);
  return simulationWords[language].bets(FORMATS[language].number(bets), mayEndSooner && bets > 1);
}

/** What a loss does to a plan that mostly wins: the whole of it, and its gist. */
function otherHalf(
  { winsPerLoss, runsToLoss }: Simulation,
  language: Language,
): [whole: string, gist: string] {
  const { mostWin: words } = simulationWords[language];
  const format = FORMATS[language];
  if (winsPerLoss === undefined || runsToLoss === undefined) return [words.unseenLoss, words.unseenLoss];
  const rough = (count: number): string =>
    format.number(Number(count.toPrecision(count < 1.1 || (count >= 100 && count < 1000) ? 3 : 2)));
  const takesBack = words.takesBack(rough(winsPerLoss));
  return [words.comesWithin(takesBack, rough(runsToLoss)), takesBack];
}

/** The first sentence, its gist, and the counts that it had no room for. */
function opening(
  plan: Plan,
  simulation: Simulation,
  language: Language,
): { headline: string; gist: string; rest?: string } {
  const words = simulationWords[language];
  const { money, share } = figuresOf(plan, language);
  const { ahead, behind, whenAhead, whenBehind, runs, rtp } = simulation;
  const bets = betsInWords(plan, language);
  const gain = whenAhead === undefined ? undefined : money(whenAhead);
  const losers = words.behind(share(behind, runs), whenBehind === undefined ? undefined : money(-whenBehind));
  if (ahead <= behind || gain === undefined || rtp >= 1 - SLACK)
    return { headline: words.headline(bets, losers, words.ahead(share(ahead, runs), gain)), gist: losers };
  const [whole, gist] = otherHalf(simulation, language);
  return {
    headline: words.mostWin.headline(share(ahead, runs), gain, whole),
    gist,
    rest: words.mostWin.losers(bets, losers),
  };
}

function moralOf(plan: Plan, { rtp, flat }: Simulation, language: Language): string | undefined {
  if (!flat || !hasFlatColumn(plan) || rtp >= 1 - SLACK) return undefined;
  const words = simulationWords[language];
  const edgeAt = (returned: number): string => FORMATS[language].percent(1 - returned);
  return edgeAt(rtp) === edgeAt(flat.rtp) ? words.sameEdge(edgeAt(rtp)) : words.shortOfMoney;
}

export function simulationInWords(
  plan: Plan,
  simulation: Simulation,
  { knowsAverage, isDone }: Stage,
  language: Language,
): SimulationInWords {
  const words = simulationWords[language];
  const format = FORMATS[language];
  const { money, signed, share } = figuresOf(plan, language);
  const { behind, broke, medianBets, average, staked, rtp, runs, margin, real } = simulation;
  const { game, balance, seeds } = plan;
  const bets = (count: number): string => words.bets(format.number(count), false);
  const hasEdge = rtp < 1 - SLACK;
  const signedAverage = knowsAverage ? signed(average) : NOT_YET;
  const { headline, gist, rest } = opening(plan, simulation, language);
  return {
    headline,
    brief: capitalise(words.brief(gist, signedAverage)),
    warnings: nonEmpty(
      plan.rtp !== undefined &&
        game !== OWN_TABLE &&
        words.example(GAME_NAMES[game].name, format.percentage(plan.rtp)),
      !hasEdge && words.noEdge(format.percent(rtp), signedAverage),
    ),
    lines: nonEmpty(
      nonEmpty(
        rest,
        hasEdge && behind === 0 && balance !== undefined && words.unseenLoss(money(balance)),
        broke > 0 && capitalise(words.broke(share(broke, runs), broke > behind + margin)),
        medianBets < plan.bets && words.lasts(bets(medianBets)),
      ).join(" "),
      hasEdge && knowsAverage && words.loses(money(-average), format.percent(1 - rtp), money(staked)),
    ),
    ...simulationTable(plan, simulation, knowsAverage, language),
    moral: moralOf(plan, simulation, language),
    real:
      real &&
      seeds &&
      words.real(bets(real.bets), String(seeds.from), signed(real.net), words.ends[real.end]),
    basis: nonEmpty(
      words.sampled(format.number(runs), format.number(100 * margin, 1)),
      isDone && runs < MOST_RUNS && words.stoppedShort,
      prizesOfBet(plan).some(({ evidence, chance }) => chance > 0 && !isConfirmed(evidence)) &&
        words.unconfirmed,
    ).join(" "),
  };
}
