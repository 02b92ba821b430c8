import { meanOf } from "../engine/chance/distribution.ts";
import { memoiseLast } from "../engine/memoise.ts";
import type { NonceRange } from "../engine/replay/job.ts";
import type { PlanInput } from "../engine/simulator/check-plan.ts";
import { checkPlan } from "../engine/simulator/check-plan.ts";
import type { Plan, PlanGame, RealSeeds } from "../engine/simulator/plan.ts";
import { atFlatStakes, prizesOfBet } from "../engine/simulator/plan.ts";
import type { PlayedRun, RunResult } from "../engine/simulator/play-runs.ts";
import { runnerOf } from "../engine/simulator/play-runs.ts";
import { playRealRun } from "../engine/simulator/real-run.ts";
import { MOST_RUNS, RunLog } from "../engine/simulator/run-log.ts";
import type { PlanSummary } from "../engine/simulator/summary.ts";
import { summaryOf } from "../engine/simulator/summary.ts";
import type { JobControl } from "./control.ts";
import { checkControl, takeTurn } from "./control.ts";
import { workInOrder } from "./work-in-order.ts";

export interface Simulation extends PlanSummary {
  /** With rules: the same plan without them. */
  readonly flat?: PlanSummary | undefined;
  /** With seeds: the one run that they give. */
  readonly real?: RunResult | undefined;
}

/** One thread's way of playing. */
export interface Player {
  playRuns(plan: Plan, runs: NonceRange): Promise<PlayedRun[]>;
  playSeeds(plan: Plan, seeds: RealSeeds): Promise<PlayedRun>;
}

/** What has been played so far. */
export interface Played {
  readonly runs: readonly PlayedRun[];
  readonly flatRuns: readonly PlayedRun[];
  readonly real: PlayedRun | undefined;
  /** From 0 to 1. */
  readonly progress: number;
}

export type Logs = readonly [ofPlan: RunLog, atFlatStakes: RunLog];

export const newLogs = (): Logs => [new RunLog(), new RunLog()];

const BETS_IN_FIRST_PIECE = 100_000;
const TURN_MILLISECONDS = 30;

/** Plays on the caller's thread, and calls `pause` every few hundredths of a second. */
export function playerHere(pause?: () => Promise<void>): Player {
  const runnerFor = memoiseLast(runnerOf, (plan: Plan) => JSON.stringify(plan));
  return {
    async playRuns(plan, runs) {
      await pause?.();
      return runnerFor(plan)(runs);
    },
    async playSeeds(plan, seeds) {
      const steps = playRealRun(plan, seeds);
      for (let turnBegan = performance.now(); ; ) {
        const step = steps.next();
        if (step.done) return step.value;
        if (performance.now() - turnBegan < TURN_MILLISECONDS) continue;
        await pause?.();
        turnBegan = performance.now();
      }
    },
  };
}

/** The plan, then the same at flat stakes, then its real run. It yields after every piece, and goes on from what `logs` hold. */
export async function* playPlan(
  plan: Plan,
  players: readonly Player[],
  [log, flatLog]: Logs = newLogs(),
): AsyncGenerator<Played> {
  const flat = atFlatStakes(plan);
  const soFar = (real?: PlayedRun): Played => ({
    runs: log.runs,
    flatRuns: flatLog.runs,
    real,
    progress: flat ? (log.progress + flatLog.progress) / 2 : log.progress,
  });

  async function* fill(into: RunLog, played: Plan): AsyncGenerator<Played> {
    if (into.progress === 1) return yield soFar();
    const workers = players.map((player) => (runs: NonceRange) => player.playRuns(played, runs));
    const firstSize = Math.ceil(BETS_IN_FIRST_PIECE / Math.max(100, plan.bets));
    for await (const runs of workInOrder({ from: into.runs.length, to: MOST_RUNS - 1 }, workers, firstSize)) {
      into.add(runs);
      yield soFar();
      if (into.progress === 1) return;
    }
  }

  yield* fill(log, plan);
  if (flat) yield* fill(flatLog, flat);
  if (plan.seeds) yield soFar(await players[0]?.playSeeds(plan, plan.seeds));
}

/** There is at least one run. */
export function simulationOf(plan: Plan, { runs, flatRuns, real }: Played): Simulation {
  const rtp = meanOf(prizesOfBet(plan));
  return {
    ...summaryOf(runs, rtp),
    ...(flatRuns.length > 0 && { flat: summaryOf(flatRuns, rtp) }),
    ...(real && { real: { end: real.end, bets: real.bets, net: real.net, staked: real.staked } }),
  };
}

export async function simulateChecked(plan: Plan, { signal, onProgress }: JobControl): Promise<Simulation> {
  let last: Played | undefined;
  for await (last of playPlan(plan, [playerHere(() => takeTurn(signal))])) {
    onProgress?.({ done: Math.floor(100 * last.progress), total: 100 });
    signal?.throwIfAborted();
  }
  return simulationOf(plan, last as Played);
}

/** How a plan tends to end. It plays on the caller's thread, a few hundredths of a second at a time. */
export async function simulate<Id extends PlanGame>(
  game: Id,
  plan: PlanInput<Id>,
  control: JobControl = {},
): Promise<Simulation> {
  return simulateChecked(checkPlan(game, plan), checkControl(control));
}
