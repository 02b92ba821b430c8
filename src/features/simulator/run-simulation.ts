import { times } from "../../engine/lists.ts";
import type { Course } from "../../engine/simulator/course.ts";
import { courseOf } from "../../engine/simulator/course.ts";
import type { Plan } from "../../engine/simulator/plan.ts";
import type { RealBet } from "../../engine/simulator/real-run.ts";
import type { Logs, Played, Player, Simulation } from "../../jobs/simulate-plan.ts";
import { newLogs, playPlan, simulationOf } from "../../jobs/simulate-plan.ts";
import type { EngineApi } from "../../ui/tasks/engine.worker.ts";
import EngineWorker from "../../ui/tasks/engine.worker.ts?worker&inline";
import { openWorker } from "../../ui/tasks/open-worker.ts";

export interface SimulationProgress {
  readonly simulation: Simulation;
  readonly knowsAverage: boolean;
  readonly course: Course;
  readonly realBets: readonly RealBet[] | undefined;
  /** From 0 to 1. */
  readonly progress: number;
  /** To go on from. They are let go at the end, since a finished simulation is remembered. */
  readonly logs: Logs | undefined;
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

/** Plays the plan on every core, and reports its figures as they firm up. */
export async function runSimulation(
  plan: Plan,
  signal: AbortSignal,
  report: (progress: SimulationProgress) => void,
  logs: Logs = newLogs(),
): Promise<void> {
  const players = times(navigator.hardwareConcurrency || 1, () => openPlayer(signal));
  let reported = -Infinity;

  function tell(played: Played): void {
    const course = courseOf(plan, played.runs, played.real);
    const { progress } = played;
    report({
      simulation: simulationOf(played),
      knowsAverage: played.rare !== undefined,
      realBets: played.real?.listed,
      course,
      progress,
      logs: progress < 1 ? logs : undefined,
    });
    reported = performance.now();
  }

  for await (const played of playPlan(plan, players, logs)) {
    const isDue = played.runs.length >= FEWEST_RUNS && performance.now() - reported >= REPORT_MILLISECONDS;
    if (isDue || played.progress === 1) tell(played);
  }
}
