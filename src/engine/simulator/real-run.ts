/** A plan played once on real nonces, by the game's own draw and settlement. */

import { streamsOf } from "../fairness/kernel/nonce-blocks.ts";
import { getGame } from "../games/registry.ts";
import { TOP_ROLL } from "../games/rolls/dice.ts";
import type { Paid } from "../model/settlement.ts";
import { checkpointsOf } from "./checkpoints.ts";
import { compilePlan } from "./compile-plan.ts";
import type { Plan, RealSeeds } from "./plan.ts";
import type { PlayedRun } from "./play-runs.ts";
import type { DicePlay, Draws } from "./run.ts";
import { Run } from "./run.ts";

function diceChoices({ winChance, isOver }: DicePlay): object {
  return isOver
    ? { condition: "above", target: (TOP_ROLL - winChance) / 100 }
    : { condition: "below", target: winChance / 100 };
}

function realDraws({ game: id, options, choices }: Plan, seeds: RealSeeds): Draws {
  const game = getGame(id);
  const streamAt = streamsOf(seeds);
  let nonce = seeds.from;
  return {
    next(dice) {
      const outcome = game.draw(streamAt(nonce++), options);
      const play = id === "dice" ? diceChoices(dice) : (game.bestPlay?.(outcome) ?? choices);
      const { multiplier, likely = multiplier, stakes = 1 } = game.settle(outcome, play, options) as Paid;
      // A double or a split adds to the plan's stake, whereas a bought bonus is the stake.
      return game.bestPlay ? 1 + stakes * (likely - 1) : likely;
    },
  };
}

/** It yields at each checkpoint, since a million spins take many seconds. */
export function* playRealRun(plan: Plan, seeds: RealSeeds): Generator<void, PlayedRun> {
  const run = new Run(compilePlan(plan));
  const draws = realDraws(plan, seeds);
  const course: number[] = [];
  for (const checkpoint of checkpointsOf(plan.bets)) {
    run.playUntil(checkpoint, draws);
    course.push(run.net);
    if (run.end) break;
    yield;
  }
  const { end = "finished", bets, net, staked } = run;
  return { end, bets, net, staked, course: Float64Array.from(course) };
}
