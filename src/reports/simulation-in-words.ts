/** The simulator's answer in sentences and tables, which the page and the command only lay out. */
import { isConfirmed } from "../engine/model/evidence.ts";
import type { Plan } from "../engine/simulator/plan.ts";
import { OWN_TABLE, prizesOfBet, SLACK } from "../engine/simulator/plan.ts";
import { MOST_RUNS } from "../engine/simulator/run-log.ts";
import type { PlanSummary } from "../engine/simulator/summary.ts";
import type { Language } from "../i18n/bilingual.ts";
import { describeSettings } from "../i18n/describe-settings.ts";
import { FORMATS } from "../i18n/format.ts";
import type { GameFormat } from "../i18n/games/game-format.ts";
import { GAME_NAMES } from "../i18n/games/game-names.ts";
import { simulationWords } from "../i18n/messages/simulation-words.ts";
import { simulatorWords } from "../i18n/messages/simulator-words.ts";
import { capitalise } from "../i18n/text.ts";
import type { Simulation } from "../jobs/simulate-plan.ts";
import type { Cell } from "./csv.ts";
import { ENOUGH_SEEN, exactSum, figuresOf } from "./plan-figures.ts";
import { nonEmpty } from "./statement.ts";

export interface SimulationInWords {
  readonly headline: string;
  /** The headline in a few words. */
  readonly brief: string;
  /** What makes the figures no real game's. */
  readonly warnings: readonly string[];
  readonly lines: readonly string[];
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** What a system does not change. */
  readonly moral: string | undefined;
  readonly real: string | undefined;
  readonly basis: string;
}

function betsInWords({ bets, balance, goal, rules }: Plan, language: Language): string {
  const mayEndSooner =
    balance !== undefined || goal !== undefined || rules.some((rule) => rule.do.type === "stop");
  return simulationWords[language].bets(FORMATS[language].number(bets), mayEndSooner && bets > 1);
}

/** What is played, and how it is staked. */
export function planInWords(
  plan: Plan,
  language: Language,
  format: GameFormat,
): [play: string, staking: string] {
  const { plan: words } = simulationWords[language];
  const { systems, ownTable } = simulatorWords[language];
  const { game, options, choices, system, stake, balance, goal } = plan;
  const exact = (sum: number): string => exactSum(plan, sum, format);
  const play = nonEmpty(
    game === OWN_TABLE ? ownTable : GAME_NAMES[game].name,
    describeSettings({ ...options, ...choices }, format),
  );
  const staking = nonEmpty(
    system === "flat"
      ? words.flat(exact(stake))
      : words.system(system ? systems[system] : words.ownRules, exact(stake)),
    balance !== undefined && words.balance(exact(balance)),
    goal !== undefined && words.goal(exact(goal)),
    game === "locks" && words.coins,
  );
  return [play.join(" · "), staking.join(", ")];
}

function tableOf(
  plan: Plan,
  { flat, ...own }: Simulation,
  language: Language,
): Pick<SimulationInWords, "columns" | "rows"> {
  const { table: words } = simulationWords[language];
  const { money, signed, count } = figuresOf(plan, language);
  const hasRules = plan.rules.length > 0;
  const row = (name: string, figureOf: (summary: PlanSummary) => string): string[] => [
    name,
    figureOf(own),
    ...(hasRules ? [flat ? figureOf(flat) : "…"] : []),
  ];
  const counted = (name: "behind" | "ahead" | "broke" | "goal"): string[] =>
    row(words.outOf100(words[name]), (summary) => count(summary[name], summary.runs));
  const rows = [
    counted("behind"),
    counted("ahead"),
    plan.balance !== undefined && counted("broke"),
    plan.goal !== undefined && counted("goal"),
    plan.rules.some((rule) => rule.do.type === "stop") && [
      words.outOf100(words.stopped),
      count(own.stopped, own.runs),
      "–",
    ],
    row(words.range, ({ low, high }) => words.between(signed(low), signed(high))),
    row(words.median, ({ median }) => signed(median)),
    (plan.balance ?? plan.goal ?? hasRules) &&
      row(words.medianBets, ({ medianBets }) => FORMATS[language].number(medianBets)),
    row(words.staked, ({ staked }) => money(staked)),
    row(words.average, ({ average }) => signed(average)),
  ];
  return {
    columns: nonEmpty(words.label, words.thisPlan, hasRules && words.flat),
    rows: rows.filter((each) => Array.isArray(each)),
  };
}

/** One run lost far more than most even stake, and hardly any met the balance: longer streaks, too rare to sample, weigh on the average. */
function hasUnseenTail({ worst, staked, broke, runs }: Simulation): boolean {
  return -worst > 20 * staked && broke * runs < ENOUGH_SEEN;
}

export function simulationInWords(
  plan: Plan,
  simulation: Simulation,
  isDone: boolean,
  language: Language,
): SimulationInWords {
  const words = simulationWords[language];
  const format = FORMATS[language];
  const { money, signed, ...figures } = figuresOf(plan, language);
  const {
    ahead,
    behind,
    broke,
    whenAhead,
    whenBehind,
    medianBets,
    average,
    staked,
    rtp,
    runs,
    margin,
    real,
  } = simulation;
  const share = (part: number): string => figures.share(part, runs);
  const bets = (count: number): string => words.bets(format.number(count), false);
  const hasEdge = rtp < 1 - SLACK;
  const edge = format.percent(1 - rtp);
  const { game, balance, seeds } = plan;
  const losers = words.behind(share(behind), whenBehind === undefined ? undefined : money(-whenBehind));
  return {
    headline: words.headline(
      betsInWords(plan, language),
      losers,
      words.ahead(share(ahead), whenAhead === undefined ? undefined : money(whenAhead)),
    ),
    brief: capitalise(words.brief(losers, signed(average))),
    warnings: nonEmpty(
      plan.rtp !== undefined &&
        game !== OWN_TABLE &&
        words.example(GAME_NAMES[game].name, format.percentage(plan.rtp)),
      !hasEdge && words.noEdge(format.percent(rtp), signed(average)),
    ),
    lines: nonEmpty(
      nonEmpty(
        broke > 0 && capitalise(words.broke(share(broke), broke > behind + margin)),
        medianBets < plan.bets && words.lasts(bets(medianBets)),
      ).join(" "),
      hasEdge && behind === 0 && balance !== undefined && words.unseenLoss(money(balance)),
      hasEdge &&
        nonEmpty(
          words.loses(money(-average), edge, money(staked)),
          hasUnseenTail(simulation) && words.mayBeWorse,
        ).join(" "),
    ),
    ...tableOf(plan, simulation, language),
    moral: hasEdge && plan.rules.length > 0 ? words.sameEdge(edge) : undefined,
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

/** A header, and a row for each percentile. */
export function percentileTable({ percentiles, flat }: Simulation, language: Language): Cell[][] {
  const { csv: words } = simulationWords[language];
  const exact = (net: number): number => Number(net.toFixed(8));
  const rows = percentiles.map(({ percentile, net, bets }, place) => {
    const atFlat = flat?.percentiles[place];
    return [percentile, exact(net), bets, ...(atFlat ? [exact(atFlat.net)] : [])];
  });
  return [nonEmpty(words.percentile, words.net, words.bets, flat && words.flat), ...rows];
}
