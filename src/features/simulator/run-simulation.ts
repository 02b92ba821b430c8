import { at, sum, times } from "../../engine/lists.ts";
import type { Course } from "../../engine/simulator/course.ts";
import { courseOf } from "../../engine/simulator/course.ts";
import type { Plan } from "../../engine/simulator/plan.ts";
import { TRACED_RUNS } from "../../engine/simulator/play-runs.ts";
import type { RealBet } from "../../engine/simulator/real-run.ts";
import type { Logs, Played, Player } from "../../jobs/simulate-plan.ts";
import { newLogs, playPlan, simulationOf } from "../../jobs/simulate-plan.ts";
import type { Case } from "../../reports/simulator/answer.ts";
import type { EngineApi } from "../../ui/tasks/engine.worker.ts";
import EngineWorker from "../../ui/tasks/engine.worker.ts?worker&inline";
import { openWorker } from "../../ui/tasks/open-worker.ts";

export interface DrawnCase extends Case {
  readonly course: Course;
  readonly realBets: readonly RealBet[] | undefined;
}

export interface SimulationProgress {
  readonly cases: readonly DrawnCase[];
  /** From 0 to 1. */
  readonly progress: number;
  /** To go on from. They are let go at the end, since a finished simulation is remembered. */
  readonly logs: readonly Logs[] | undefined;
}

const REPORT_MILLISECONDS = 200;
/** With fewer, a count out of 100 would mean nothing. */
const FEWEST_RUNS = 100;

function openPlayer(signal: AbortSignal): Player {
  const call = openWorker<EngineApi>(EngineWorker, signal);
  return {
    playRuns: (plan, runs) => call((api) => api.playRuns(plan, runs)),
    playRareStakes: (plan) => call((api) => api.playRareStakes(plan)),
    playSeeds: (plan, seeds) => call((api) => api.playSeeds(plan, seeds)),
  };
}

function caseOf(plan: Plan, played: Played, before: DrawnCase | undefined): DrawnCase {
  const hasFinalCourse = before && before.simulation.runs >= TRACED_RUNS && !played.real;
  return {
    plan,
    simulation: simulationOf(plan, played),
    knowsAverage: played.rare !== undefined,
    course: hasFinalCourse ? before.course : courseOf(plan, played.runs, played.real),
    realBets: played.real?.listed,
  };
}

/** Plays the plans side by side on every core, and reports their figures as they firm up. */
export async function runSimulation(
  plans: readonly Plan[],
  signal: AbortSignal,
  report: (progress: SimulationProgress) => void,
  logs: readonly Logs[] = plans.map(newLogs),
): Promise<void> {
  const players = times(navigator.hardwareConcurrency || 1, () => openPlayer(signal));
  const cases = new Map<Plan, DrawnCase>();
  const shares = plans.map(() => 0);

  /** Each plan is summed up in its own turn, so that no task of the page is longer for there being three. */
  async function follow(plan: Plan, place: number): Promise<void> {
    let summedUp = -Infinity;
    for await (const played of playPlan(plan, players, at(logs, place))) {
      const isDue =
        played.runs.length >= FEWEST_RUNS &&
        performance.now() - summedUp >= REPORT_MILLISECONDS * plans.length;
      if (!isDue && played.progress < 1) continue;
      cases.set(plan, caseOf(plan, played, cases.get(plan)));
      shares[place] = played.progress;
      summedUp = performance.now();
      if (cases.size < plans.length) continue;
      const progress = sum(shares) / plans.length;
      report({
        cases: plans.flatMap((each) => cases.get(each) ?? []),
        progress,
        logs: progress < 1 ? logs : undefined,
      });
    }
  }
  await Promise.all(plans.map(follow));
}
