/** A plan's figures, beside those of the same plan at flat stakes. */
import type { Plan } from "../../engine/simulator/plan.ts";
import { isStop } from "../../engine/simulator/rules.ts";
import type { PlanSummary } from "../../engine/simulator/summary.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";
import type { Simulation } from "../../jobs/simulate-plan.ts";
import type { Cell } from "../csv.ts";
import { nonEmpty } from "../statement.ts";
import type { Case, TextTable } from "./answer.ts";
import { figuresOf } from "./plan-figures.ts";

export const NOT_YET = "…";

export const hasFlatColumn = (plan: Plan): boolean => !plan.rules.every(isStop);

/** The lesser of two averages looks like the better plan, so it comes with its cause. */
function whyLessLost(own: PlanSummary, other: PlanSummary | undefined): "ranOut" | "stakesLess" | undefined {
  if (!other || own.average >= 0 || own.staked > 0.97 * other.staked) return undefined;
  return own.broke > Math.max(other.broke, own.goal + own.stopped) ? "ranOut" : "stakesLess";
}

const meanGainOf = ({ gained, ahead }: PlanSummary): number | undefined =>
  ahead > 0 ? gained / ahead : undefined;

/** A loss that no run met may still be known. */
export function meanLossOf(summary: PlanSummary): number | undefined {
  const { winsPerLoss, gained, lost, ahead, behind } = summary;
  if (winsPerLoss !== undefined) return (winsPerLoss * gained) / ahead;
  return behind > 0 ? lost / behind : undefined;
}

export function simulationTable({ plan, simulation, knowsAverage }: Case, language: Language): TextTable {
  const { table: words } = simulationWords[language];
  const { money, signed, count } = figuresOf(plan, language);
  const compares = hasFlatColumn(plan);
  const flat = compares ? simulation.flat : undefined;

  const row = (name: string, figureOf: (summary: PlanSummary) => string): string[] =>
    nonEmpty(name, figureOf(simulation), compares && (flat ? figureOf(flat) : NOT_YET));
  const cost: typeof row = (name, figureOf) => row(name, knowsAverage ? figureOf : () => NOT_YET);
  const counted = (name: "behind" | "ahead" | "broke" | "goal" | "stopped"): string[] =>
    row(words.outOf100(words[name]), (summary) => count(summary[name], summary.runs));

  /** Side by side, a count of winners alone would sell the system. So each count has its sum in the same cell. */
  function side(
    name: "behind" | "ahead",
    sumOf: (summary: PlanSummary) => number | undefined,
    sign: number,
  ): string[] {
    if (!compares) return counted(name);
    return row(words.withSum(words.outOf100(words[name])), (summary) => {
      const sum = knowsAverage ? sumOf(summary) : undefined;
      return nonEmpty(
        count(summary[name], summary.runs),
        sum !== undefined && `(${signed(sign * sum)})`,
      ).join(" ");
    });
  }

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
    side("behind", meanLossOf, -1),
    side("ahead", meanGainOf, 1),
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

/** How the runs end: by their net or, with a bonus, by what they withdraw less the deposit. */
export const endingsOf = (simulation: Simulation): PlanSummary => ({ ...simulation, ...simulation.bonus });

/** A header, and a row for each percentile. */
export function percentileTable(simulation: Simulation, language: Language): Cell[][] {
  const { csv: words } = simulationWords[language];
  const { flat } = simulation;
  const exact = (net: number): number => Number(net.toPrecision(10));
  const rows = endingsOf(simulation).percentiles.map(({ percentile, net, bets }, place) => {
    const atFlat = flat?.percentiles[place];
    return [percentile, exact(net), bets, ...(atFlat ? [exact(atFlat.net)] : [])];
  });
  return [nonEmpty(words.percentile, words.net, words.bets, flat && words.flat), ...rows];
}
