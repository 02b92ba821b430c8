/** Runs drawn from a plan's prize list. Each has its own stream, so its number alone decides how it goes. */

import { RandomStreams } from "../chance/random-streams.ts";
import { ascending, at } from "../lists.ts";
import { checkpointsOf } from "./checkpoints.ts";
import { compilePlan } from "./compile-plan.ts";
import { PlanOdds } from "./odds.ts";
import type { Plan } from "./plan.ts";
import { prizesOfBet } from "./plan.ts";
import { changesStake } from "./rules.ts";
import type { DicePlay, Draws, End } from "./run.ts";
import { Run } from "./run.ts";

/** The first runs also keep their course. */
export const TRACED_RUNS = 2000;

export interface RunResult {
  readonly end: End;
  readonly bets: number;
  readonly net: number;
  readonly staked: number;
}

export interface TracedRun extends RunResult {
  /** The net at each checkpoint, up to the first at which the run had ended. */
  readonly course: Float64Array | undefined;
}

export interface PlayedRun extends TracedRun {
  /** Its stakes, each counted up to the plan's common stake. `rare-stakes.ts` counts the rest. */
  readonly commonStaked: number;
  /** The house edge on those. */
  readonly commonCost: number;
}

class PrizeDraws implements Draws {
  staked = 0;
  cost = 0;
  highestStake = 0;
  readonly #streams = new RandomStreams();
  readonly #odds: PlanOdds;
  readonly #commonStake: number;

  constructor(plan: Plan, commonStake: number) {
    this.#odds = new PlanOdds(plan);
    this.#commonStake = commonStake;
  }

  open(stream: number): void {
    this.#streams.open(stream);
    this.staked = 0;
    this.cost = 0;
    this.highestStake = 0;
  }

  next(dice: DicePlay, stake: number, money: number): number {
    const { edge, table } = this.#odds.fixed ?? this.#odds.at(dice, stake, money);
    const counted = Math.min(stake, this.#commonStake);
    if (stake > this.highestStake) this.highestStake = stake;
    this.staked += counted;
    this.cost += counted * edge;
    return table.multiplierAt(this.#streams.next());
  }
}

const TRIAL = { runs: 100, bets: 500_000 };

/** A stake that about one run in five reaches, so that the runs measure everything up to it well. */
export function commonStakeOf(plan: Plan): number {
  if (!plan.rules.some(changesStake)) return plan.stake;
  const run = new Run(compilePlan(plan));
  const draws = new PrizeDraws(plan, Infinity);
  const highest: number[] = [];
  for (let bets = 0; highest.length < TRIAL.runs && bets < TRIAL.bets; bets += run.bets) {
    draws.open(-1 - highest.length);
    run.restart();
    run.playUntil(Math.min(plan.bets, TRIAL.bets), draws);
    highest.push(draws.highestStake);
  }
  return at(ascending(highest), Math.floor(0.8 * (highest.length - 1)));
}

/** Plays a run from its start to its end. It yields at each checkpoint, since a million real spins take many seconds. */
export function* traceRun(
  run: Run,
  draws: Draws,
  checkpoints: readonly number[],
): Generator<void, TracedRun> {
  const course: number[] = [];
  for (const bets of checkpoints) {
    run.playUntil(bets, draws);
    course.push(run.cleanNet);
    if (run.end) break;
    yield;
  }
  const { end = "finished", bets, cleanNet: net, staked } = run;
  return { end, bets, net, staked, course: Float64Array.from(course) };
}

/** What a generator returns, with none of its pauses. */
export function withoutPauses<Result>(steps: Generator<void, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The function returned plays the runs numbered `from` to `to`. */
export function runnerOf(plan: Plan): (runs: { from: number; to: number }) => PlayedRun[] {
  const run = new Run(compilePlan(plan));
  const draws = new PrizeDraws(plan, commonStakeOf(plan));
  const checkpoints = checkpointsOf(plan.bets);

  return ({ from, to }) => {
    const played: PlayedRun[] = [];
    for (let number = from; number <= to; number++) {
      draws.open(number);
      run.restart();
      const course =
        number < TRACED_RUNS ? withoutPauses(traceRun(run, draws, checkpoints)).course : undefined;
      run.playUntil(plan.bets, draws);
      const { end = "finished", bets, cleanNet: net, staked } = run;
      played.push({ end, bets, net, staked, course, commonStaked: draws.staked, commonCost: draws.cost });
    }
    return played;
  };
}

/** The run in which every bet pays the least that it can, short of a lost double. */
export function unluckiestRun(plan: Plan): TracedRun {
  const possible = prizesOfBet(plan).filter(({ chance }) => chance > 0);
  const least = Math.max(0, Math.min(...possible.map(({ multiplier }) => multiplier)));
  return withoutPauses(traceRun(new Run(compilePlan(plan)), { next: () => least }, checkpointsOf(plan.bets)));
}
