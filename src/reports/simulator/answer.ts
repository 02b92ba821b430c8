import { deviationOf, hitRateOf } from "../../engine/chance/prize-shape.ts";
import { isConfirmed } from "../../engine/model/evidence.ts";
import type { Plan } from "../../engine/simulator/plan.ts";
import { prizesOfBet, SLACK } from "../../engine/simulator/plan.ts";
import { MOST_RUNS } from "../../engine/simulator/run-log.ts";
import { deviationAskedOf, LIKELY_VOLATILITIES } from "../../engine/slots/slot-figures.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";
import { slotWords } from "../../i18n/messages/slot-words.ts";
import type { Simulation } from "../../jobs/simulate-plan.ts";
import { nonEmpty } from "../statement.ts";
import { volatilityInWords } from "./plan-in-words.ts";

/** A plan, and what is known of it so far. An answer has one, or one for each volatility. */
export interface Case {
  readonly plan: Plan;
  readonly simulation: Simulation;
  /** False until the plan's rare stakes have been counted. */
  readonly knowsAverage: boolean;
}

export interface TextTable {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** What is particular to a plan, a slot or a bonus. */
export interface Findings extends TextTable {
  readonly headline: string;
  /** The headline in a few words. */
  readonly brief: string;
  readonly lines: readonly string[];
  /** What stands under the table. */
  readonly moral?: string | undefined;
}

export type Teller = (cases: readonly Case[], language: Language) => Findings;

export interface PlanAnswer extends Findings {
  /** What makes the figures other than those that were asked for, or no real game's. */
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}

function outOfReach({ slot, ...plan }: Plan, language: Language): string | undefined {
  if (!slot) return undefined;
  const [asked, reached] = [deviationAskedOf(slot), deviationOf(prizesOfBet({ ...plan, slot }))];
  if (Math.abs(reached / asked - 1) < 0.005) return undefined;
  const { number } = FORMATS[language];
  return slotWords[language].outOfReach(volatilityInWords(slot, language), number(asked), number(reached, 1));
}

/** What the prizes are like, and how far they can be trusted. */
function prizesInWords(plan: Plan, language: Language): string {
  if (plan.slot) return slotWords[language].typical;
  const words = simulationWords[language];
  const format = FORMATS[language];
  const prizes = prizesOfBet(plan);
  return nonEmpty(
    words.shape(
      format.percentage(Number((100 * hitRateOf(prizes)).toPrecision(3))),
      format.number(deviationOf(prizes), 2),
    ),
    prizes.some(({ evidence, chance }) => chance > 0 && !isConfirmed(evidence)) && words.unconfirmed,
  ).join(" ");
}

export function answerOf(
  tell: Teller,
  cases: readonly Case[],
  isDone: boolean,
  language: Language,
): PlanAnswer {
  const words = simulationWords[language];
  const format = FORMATS[language];
  const { plan, simulation } = cases.reduce((a, b) => (b.simulation.runs < a.simulation.runs ? b : a));
  const { rtp, runs, margin } = simulation;
  const sampled = nonEmpty(
    words.sampled(format.number(runs), format.number(100 * margin, 1)),
    isDone && runs < MOST_RUNS && words.stoppedShort,
  );
  return {
    ...tell(cases, language),
    warnings: nonEmpty(!hasEdge(simulation) && words.noEdge(format.percent(rtp))),
    notes: nonEmpty(
      prizesInWords(plan, language),
      ...cases.map((each) => outOfReach(each.plan, language)),
      sampled.join(" "),
    ),
  };
}

export const hasEdge = ({ rtp }: Simulation): boolean => rtp < 1 - SLACK;

/** A column for each case. */
export function columnsOf(cases: readonly Case[], language: Language): string[] {
  const { table } = simulationWords[language];
  const { fields, volatilities } = slotWords[language];
  if (cases.length === 1) return [table.label, table.thisPlan];
  return [fields.volatility, ...LIKELY_VOLATILITIES.map((word) => volatilities[word])];
}

/** A sentence whose figures span the cases says why they do. */
export function acrossCases(sentence: string, cases: readonly Case[], language: Language): string {
  return cases.length === 1 ? `${sentence}.` : slotWords[language].byVolatility(sentence);
}
