/** Runs drawn from a plan's prize list. Each has its own stream, so its number alone decides how it goes. */

import { AliasTable } from "../chance/alias-table.ts";
import { RandomStreams } from "../chance/random-streams.ts";
import { PRIZE_POOL, ROLLS } from "../games/rolls/dice.ts";
import { checkpointsOf } from "./checkpoints.ts";
import { compilePlan } from "./compile-plan.ts";
import type { Plan } from "./plan.ts";
import { prizesOfBet } from "./plan.ts";
import { isForDice } from "./rules.ts";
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

export interface PlayedRun extends RunResult {
  /** The net at each checkpoint, up to the first at which the run had ended. */
  readonly course: Float64Array | undefined;
}

class PrizeDraws implements Draws {
  readonly streams = new RandomStreams();
  /** Undefined where rules change the win chance of Dice, and with it the prize. */
  readonly #table: AliasTable | undefined;

  constructor(plan: Plan) {
    this.#table = plan.rules.some((rule) => isForDice(rule.do.type))
      ? undefined
      : new AliasTable(prizesOfBet(plan));
  }

  next({ winChance }: DicePlay): number {
    const fraction = this.streams.next();
    if (this.#table) return this.#table.multiplierAt(fraction);
    return Number(fraction * ROLLS < winChance) * (PRIZE_POOL / winChance);
  }
}

/** The function returned plays the runs numbered `from` to `to`. */
export function runnerOf(plan: Plan): (runs: { from: number; to: number }) => PlayedRun[] {
  const run = new Run(compilePlan(plan));
  const draws = new PrizeDraws(plan);
  const checkpoints = checkpointsOf(plan.bets);

  function traceRun(): Float64Array {
    const course: number[] = [];
    for (const bets of checkpoints) {
      run.playUntil(bets, draws);
      course.push(run.net);
      if (run.end) break;
    }
    return Float64Array.from(course);
  }

  return ({ from, to }) => {
    const played: PlayedRun[] = [];
    for (let number = from; number <= to; number++) {
      draws.streams.open(number);
      run.restart();
      const course = number < TRACED_RUNS ? traceRun() : undefined;
      run.playUntil(plan.bets, draws);
      played.push({ end: run.end as End, bets: run.bets, net: run.net, staked: run.staked, course });
    }
    return played;
  };
}
