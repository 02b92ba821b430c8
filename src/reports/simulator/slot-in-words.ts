/** How long a balance lasts on a typical slot, and what its prizes are like. */
import type { Distribution } from "../../engine/chance/distribution.ts";
import { deviationOf, losingHitsOf, returnInRarest, usualDryRun } from "../../engine/chance/prize-shape.ts";
import { at } from "../../engine/lists.ts";
import { prizesOfBet } from "../../engine/simulator/plan.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";
import { slotWords } from "../../i18n/messages/slot-words.ts";
import { capitalise } from "../../i18n/text.ts";
import type { Simulation } from "../../jobs/simulate-plan.ts";
import { nonEmpty } from "../statement.ts";
import type { Case, Teller } from "./answer.ts";
import { acrossCases, columnsOf } from "./answer.ts";
import { BETS_AN_HOUR, exactSum, figuresOf } from "./plan-figures.ts";
import { volatilityInWords } from "./plan-in-words.ts";
import { tellPlan } from "./simulation-in-words.ts";

const ONCE_IN_A_THOUSAND = 0.001;

/** How soon the balance is gone: for half of all players or, if most outlast their spins, for the unluckier ones. */
function lastingInWords(cases: readonly Case[], language: Language): string {
  const words = slotWords[language];
  const { plan } = at(cases, 0);
  const { time } = figuresOf(plan, language);
  const spinsAt = (percentile: number, { simulation }: Case): number =>
    at(simulation.percentiles, percentile - 1).bets;
  // Of several volatilities, the one at which the balance goes soonest.
  const worst = cases.reduce((a, b) => (b.simulation.broke > a.simulation.broke ? b : a));
  const percentile = ([50, 25, 10] as const).find((each) => spinsAt(each, worst) < plan.bets);
  if (!percentile) return worst.simulation.broke < 0.1 ? words.outlasts : "";
  const spins = spinsAt(percentile, worst);
  const lasts = words.lasts(words.who[percentile], FORMATS[language].number(spins), time(spins));
  const { slot } = worst.plan;
  return nonEmpty(
    cases.length > 1 && slot
      ? words.atVolatility(lasts, volatilityInWords(slot, language).toLowerCase())
      : `${lasts}.`,
    words.pace(String(BETS_AN_HOUR)),
    percentile < 50 && words.outlasts,
  ).join(" ");
}

export const tellSlot: Teller = (cases, language) => {
  const words = slotWords[language];
  const { table } = simulationWords[language];
  const format = FORMATS[language];
  const { plan, simulation: first } = at(cases, 0);
  const { bets, balance } = plan;
  const { share, shares, money, signed } = figuresOf(plan, language);
  const lists = cases.map((one) => prizesOfBet(one.plan));

  const across = (name: "broke" | "ahead" | "behind"): string =>
    shares(
      cases.map(({ simulation }) => simulation[name]),
      first.runs,
    );
  const ofRuns = (name: string, figureOf: (simulation: Simulation) => string): string[] => [
    name,
    ...cases.map(({ simulation }) => figureOf(simulation)),
  ];
  const ofPrizes = (name: string, figureOf: (prizes: Distribution) => string): string[] => [
    name,
    ...lists.map(figureOf),
  ];
  const dryRun = (name: string, most: number): string[] =>
    ofPrizes(name, (prizes) => format.number(usualDryRun(prizes, bets, (multiplier) => multiplier <= most)));
  const rarest = (prizes: Distribution): number => returnInRarest(prizes, ONCE_IN_A_THOUSAND);
  const lasts = ({ medianBets }: Simulation): string =>
    medianBets < bets ? format.number(medianBets) : words.allSpins(format.number(bets));

  const rows = [
    balance !== undefined && ofRuns(words.rows.broke, ({ broke, runs }) => share(broke, runs)),
    balance !== undefined && ofRuns(words.rows.lasts, lasts),
    ofRuns(words.rows.ahead, ({ ahead, runs }) => share(ahead, runs)),
    ofRuns(table.median, ({ median }) => signed(median)),
    ofPrizes(words.rows.losingHits, (prizes) => format.percent(losingHitsOf(prizes), 0)),
    dryRun(words.rows.noPrize, 0),
    dryRun(words.rows.noGain, 1),
    ofPrizes(words.rows.rarest, (prizes) => format.percent(rarest(prizes), 1)),
    ofPrizes(words.rows.withoutRarest, (prizes) => format.percent(first.rtp - rarest(prizes), 1)),
    ofPrizes(words.rows.deviation, (prizes) => format.number(deviationOf(prizes), 1)),
    ofRuns(table.staked, ({ staked }) => money(staked)),
    ofRuns(table.average, ({ average }) => signed(average)),
  ];

  const sum = (value: number): string => exactSum(plan, value, format);
  const play = words.play(
    format.number(bets),
    sum(plan.stake),
    balance === undefined ? undefined : sum(balance),
  );
  const headline =
    balance === undefined
      ? words.headlineWithoutBalance(play, across("behind"), across("ahead"))
      : words.headline(play, across("broke"), across("ahead"));
  const isAlone = cases.length === 1;
  const cost = (isAlone ? words.cost : words.sameCost)(money(100 * (1 - first.rtp)), money(100));
  // Where most win, the plan's own first sentence has the other half.
  const mostWin = cases.some(({ simulation }) => simulation.ahead > simulation.behind);
  const told = mostWin ? tellPlan(cases, language) : undefined;
  return {
    headline: told?.headline ?? acrossCases(headline, cases, language),
    brief: told?.brief ?? capitalise(words.brief(across("behind"))),
    lines: told?.lines ?? nonEmpty(balance !== undefined && lastingInWords(cases, language), cost),
    columns: columnsOf(cases, language),
    rows: rows.filter((row) => Array.isArray(row)),
    moral:
      cases.length > 1 && cases.some(({ simulation }) => simulation.broke > 0.01) ? words.ranOut : undefined,
  };
};
