import { sum } from "../lists.ts";
import type { Bonus } from "./bonus.ts";
import { wagerOf, withdrawalOf } from "./bonus.ts";
import type { Plan } from "./plan.ts";
import { slackAround } from "./plan.ts";
import type { PlayedRun } from "./play-runs.ts";
import { NO_RARE_STAKES } from "./rare-stakes.ts";
import type { PlanSummary } from "./summary.ts";
import { medianOf, sortedBy, summaryOf } from "./summary.ts";

/** How a bonus tends to end. Here a run's net is what it withdraws, less the deposit. */
export interface BonusSummary
  extends Pick<PlanSummary, "ahead" | "behind" | "average" | "worst" | "percentiles"> {
  readonly wager: number;
  /** The share of the runs that stake it all. */
  readonly cleared: number;
  /** The share that withdraws nothing. A sticky bonus can leave even those who clear with nothing. */
  readonly emptyHanded: number;
  /** The median withdrawal of those who clear; undefined if there are none. */
  readonly withdrawal: number | undefined;
}

export function bonusSummaryOf(plan: Plan, bonus: Bonus, runs: readonly PlayedRun[]): BonusSummary {
  const { deposit, amount, cap } = bonus;
  const clears = (run: PlayedRun): boolean => run.bets === plan.bets;
  const moneyOf = (run: PlayedRun): number => deposit + amount + run.net;
  const withdrawn = (run: PlayedRun): number => (clears(run) ? withdrawalOf(bonus, moneyOf(run)) : 0);
  const meanOf = (figureOf: (run: PlayedRun) => number): number => sum(runs.map(figureOf)) / runs.length;

  function netOf(run: PlayedRun): number {
    const net = withdrawn(run) - deposit;
    return Math.abs(net) <= slackAround(run.staked, plan.stake) ? 0 : net;
  }
  const { ahead, behind, worst, percentiles, ...played } = summaryOf(
    runs.map((run) => ({ ...run, net: netOf(run) })),
    NO_RARE_STAKES,
  );
  const forfeited = meanOf((run) => moneyOf(run) - withdrawn(run));
  return {
    wager: wagerOf(bonus),
    cleared: runs.filter(clears).length / runs.length,
    emptyHanded:
      runs.filter((run) => withdrawn(run) <= slackAround(run.staked, plan.stake)).length / runs.length,
    withdrawal: medianOf(sortedBy(runs.filter(clears), withdrawn)),
    ahead,
    behind,
    // With no cap a rare prize can decide the runs' own mean, so the play's cost is taken from Wald's identity.
    average: cap === undefined ? amount + played.average - forfeited : meanOf(netOf),
    worst,
    percentiles,
  };
}
