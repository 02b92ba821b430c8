import { at } from "../engine/lists.ts";
import { memoise } from "../engine/memoise.ts";
import type { NonceRange } from "../engine/replay/job.ts";
import type { BonusSummary } from "../engine/simulator/bonus-summary.ts";
import { bonusSummaryOf } from "../engine/simulator/bonus-summary.ts";
import type { PlanInput } from "../engine/simulator/check-plan.ts";
import { checkPlan } from "../engine/simulator/check-plan.ts";
import type { Plan, PlanGame, RealSeeds } from "../engine/simulator/plan.ts";
import { atFlatStakes } from "../engine/simulator/plan.ts";
import type { PlayedRun, RunResult } from "../engine/simulator/play-runs.ts";
import { runnerOf } from "../engine/simulator/play-runs.ts";
import type { RareStakes } from "../engine/simulator/rare-stakes.ts";
import { followRareStakes, NO_RARE_STAKES } from "../engine/simulator/rare-stakes.ts";
import type { RealRun } from "../engine/simulator/real-run.ts";
import { playRealRun } from "../engine/simulator/real-run.ts";
import { changesStake, isStop } from "../engine/simulator/rules.ts";
import { MOST_RUNS, RunLog } from "../engine/simulator/run-log.ts";
import type { PlanSummary } from "../engine/simulator/summary.ts";
import { summaryOf } from "../engine/simulator/summary.ts";
import type { JobControl } from "./control.ts";
import { checkControl, takeTurn } from "./control.ts";
import { workInOrder } from "./work-in-order.ts";

export interface Simulation extends PlanSummary {
  /** With rules: the same plan at a stake and chance that never change. */
  readonly flat?: PlanSummary | undefined;
  readonly bonus?: BonusSummary | undefined;
  /** With seeds: the one run that they give. */
  readonly real?: RunResult | undefined;
}

/** One thread's way of playing. */
export interface Player {
  playRuns(plan: Plan, runs: NonceRange): Promise<PlayedRun[]>;
  playRareStakes(plan: Plan): Promise<RareStakes>;
  playSeeds(plan: Plan, seeds: RealSeeds): Promise<RealRun>;
}

/** What has been played so far. */
export interface Played {
  readonly runs: readonly PlayedRun[];
  readonly flatRuns: readonly PlayedRun[];
  /** Until this is known, the total staked and the average are too kind to be shown. */
  readonly rare: RareStakes | undefined;
  readonly real: RealRun | undefined;
  /** From 0 to 1. */
  readonly progress: number;
}

/** The work that is done, from which a cancelled simulation goes on. */
export interface Logs {
  readonly ofPlan: RunLog;
  readonly atFlatStakes: RunLog;
  rare?: RareStakes;
}

export const newLogs = (): Logs => ({ ofPlan: new RunLog(), atFlatStakes: new RunLog() });

const BETS_IN_FIRST_PIECE = 100_000;
const TURN_MILLISECONDS = 30;
/** The rare stakes wait for this share of the runs, so that they delay no first figures. */
const BEFORE_RARE_STAKES = 0.5;

/** Plays on the caller's thread, and calls `pause` every few hundredths of a second. */
export function playerHere(pause?: () => Promise<void>): Player {
  const runnerFor = memoise(runnerOf, (plan: Plan) => JSON.stringify(plan));

  async function inTurns<Result>(steps: Generator<void, Result>): Promise<Result> {
    for (let turnBegan = performance.now(); ; ) {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() - turnBegan < TURN_MILLISECONDS) continue;
      await pause?.();
      turnBegan = performance.now();
    }
  }

  return {
    async playRuns(plan, runs) {
      await pause?.();
      return runnerFor(plan)(runs);
    },
    playRareStakes: (plan) => inTurns(followRareStakes(plan)),
    playSeeds: (plan, seeds) => inTurns(playRealRun(plan, seeds)),
  };
}

/** The plan, then the same at flat stakes, then its real run. It yields after every piece, and goes on from what `logs` hold. */
export async function* playPlan(
  plan: Plan,
  players: readonly Player[],
  logs: Logs = newLogs(),
): AsyncGenerator<Played> {
  const { ofPlan: log, atFlatStakes: flatLog } = logs;
  // With no rules but stops, the plan is its own flat one.
  const isFlat = plan.rules.length > 0 && plan.rules.every(isStop);
  const flat = isFlat ? undefined : atFlatStakes(plan);
  if (!plan.rules.some(changesStake)) logs.rare = NO_RARE_STAKES;
  const soFar = (real?: RealRun): Played => ({
    runs: log.runs,
    flatRuns: (isFlat ? log : flatLog).runs,
    rare: logs.rare,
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

  for await (const played of fill(log, plan)) {
    yield played;
    if (log.progress >= BEFORE_RARE_STAKES) logs.rare ??= await at(players, 0).playRareStakes(plan);
  }
  if (flat) yield* fill(flatLog, flat);
  if (plan.seeds) yield soFar(await at(players, 0).playSeeds(plan, plan.seeds));
}

/** There is at least one run. */
export function simulationOf(
  plan: Plan,
  { runs, flatRuns, rare = NO_RARE_STAKES, real }: Played,
): Simulation {
  return {
    ...summaryOf(runs, rare),
    ...(flatRuns.length > 0 && { flat: summaryOf(flatRuns, NO_RARE_STAKES) }),
    ...(plan.bonus && { bonus: bonusSummaryOf(plan, plan.bonus, runs) }),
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
