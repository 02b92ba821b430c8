/** A plan's figures, beside those of the same plan at flat stakes. */
import type { Plan } from "../engine/simulator/plan.ts";
import { isStop } from "../engine/simulator/rules.ts";
import type { PlanSummary } from "../engine/simulator/summary.ts";
import type { Language } from "../i18n/bilingual.ts";
import { FORMATS } from "../i18n/format.ts";
import { simulationWords } from "../i18n/messages/simulation-words.ts";
import type { Simulation } from "../jobs/simulate-plan.ts";
import type { Cell } from "./csv.ts";
import { figuresOf } from "./plan-figures.ts";
import { nonEmpty } from "./statement.ts";

export interface TextTable {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export const NOT_YET = "…";

export const hasFlatColumn = (plan: Plan): boolean => !plan.rules.every(isStop);

/** The lesser of two averages looks like the better plan, so it comes with its cause. */
function whyLessLost(own: PlanSummary, other: PlanSummary | undefined): "ranOut" | "stakesLess" | undefined {
  if (!other || own.average >= 0 || own.staked > 0.97 * other.staked) return undefined;
  return own.broke > Math.max(other.broke, own.goal + own.stopped) ? "ranOut" : "stakesLess";
}

/** A loss that no run met may still be known. */
function typicalLoss({ whenBehind, winsPerLoss, gained, ahead }: PlanSummary): number | undefined {
  return whenBehind ?? (winsPerLoss && (-winsPerLoss * gained) / ahead);
}

export function simulationTable(
  plan: Plan,
  simulation: Simulation,
  knowsAverage: boolean,
  language: Language,
): TextTable {
  const { table: words } = simulationWords[language];
  const { money, signed, count } = figuresOf(plan, language);
  const compares = hasFlatColumn(plan);
  const flat = compares ? simulation.flat : undefined;

  const row = (name: string, figureOf: (summary: PlanSummary) => string): string[] =>
    nonEmpty(name, figureOf(simulation), compares && (flat ? figureOf(flat) : NOT_YET));
  const cost: typeof row = (name, figureOf) => row(name, knowsAverage ? figureOf : () => NOT_YET);
  const counted = (name: "behind" | "ahead" | "broke" | "goal" | "stopped"): string[] =>
    row(words.outOf100(words[name]), (summary) => count(summary[name], summary.runs));
  const ifKnown = (sum: number | undefined): string => (sum === undefined ? "–" : signed(sum));

  function average(summary: PlanSummary): string {
    const cause = whyLessLost(summary, summary === flat ? simulation : flat);
    return nonEmpty(signed(summary.average), cause && words[cause]).join(" ");
  }

  // Where most win, the usual range and the middle run leave out the loss that pays for them all.
  const showsMiddle = simulation.ahead <= simulation.behind;
  const rows = [
    cost(words.per100(money(100)), ({ rtp }) => signed(100 * (rtp - 1), 2)),
    cost(words.staked, ({ staked }) => money(staked)),
    cost(words.average, average),
    counted("behind"),
    compares && row(words.whenBehind, (summary) => ifKnown(typicalLoss(summary))),
    counted("ahead"),
    compares && row(words.whenAhead, ({ whenAhead }) => ifKnown(whenAhead)),
    plan.balance !== undefined && counted("broke"),
    plan.goal !== undefined && counted("goal"),
    plan.rules.some(isStop) && counted("stopped"),
    showsMiddle && row(words.range, ({ low, high }) => words.between(signed(low), signed(high))),
    showsMiddle && row(words.median, ({ median }) => signed(median)),
    (plan.balance ?? plan.goal ?? plan.rules[0]) &&
      row(words.medianBets, ({ medianBets }) => FORMATS[language].number(medianBets)),
  ];
  return {
    columns: nonEmpty(words.label, words.thisPlan, compares && words.flat),
    rows: rows.filter((each) => Array.isArray(each)),
  };
}

/** A header, and a row for each percentile. */
export function percentileTable({ percentiles, flat }: Simulation, language: Language): Cell[][] {
  const { csv: words } = simulationWords[language];
  const exact = (net: number): number => Number(net.toPrecision(10));
  const rows = percentiles.map(({ percentile, net, bets }, place) => {
    const atFlat = flat?.percentiles[place];
    return [percentile, exact(net), bets, ...(atFlat ? [exact(atFlat.net)] : [])];
  });
  return [nonEmpty(words.percentile, words.net, words.bets, flat && words.flat), ...rows];
}
