/** A plan played once on real nonces, by the game's own draw and settlement. */

import { streamsOf } from "../fairness/kernel/nonce-blocks.ts";
import { getGame } from "../games/registry.ts";
import { TOP_ROLL } from "../games/rolls/dice.ts";
import type { Paid } from "../model/settlement.ts";
import { checkpointsOf } from "./checkpoints.ts";
import { compilePlan } from "./compile-plan.ts";
import { spareStakes } from "./odds.ts";
import type { Plan, RealSeeds } from "./plan.ts";
import type { TracedRun } from "./play-runs.ts";
import { traceRun } from "./play-runs.ts";
import type { DicePlay, Draws } from "./run.ts";
import { Run } from "./run.ts";

/** A million bets would take a phone's memory, so a longer run lists only its last ones. */
export const MOST_LISTED = 10_000;

export interface RealBet {
  readonly nonce: number;
  readonly choices: object;
  /** As the plan counts it, and as the verifier does. They differ for a bought bonus. */
  readonly stake: number;
  readonly openingBet: number;
  readonly net: number;
}

export interface RealRun extends TracedRun {
  readonly listed: readonly RealBet[];
}

function diceChoices({ winChance, isOver }: DicePlay): object {
  return isOver
    ? { condition: "above", target: (TOP_ROLL - winChance) / 100 }
    : { condition: "below", target: winChance / 100 };
}

function realDraws(plan: Plan, seeds: RealSeeds, onBet: (bet: RealBet) => void): Draws {
  const { game: id, options } = plan;
  const game = getGame(id);
  const streamAt = streamsOf(seeds);
  let nonce = seeds.from;
  return {
    next(dice, stake, money) {
      const outcome = game.draw(streamAt(nonce), options);
      const spare = spareStakes(stake, money, game.extraStakes?.most ?? 0);
      const choices = id === "dice" ? diceChoices(dice) : (game.bestPlay?.(outcome, spare) ?? plan.choices);
      const { multiplier, likely = multiplier, stakes = 1 } = game.settle(outcome, choices, options) as Paid;
      // A double or a split adds to the plan's stake, whereas a bought bonus is the stake.
      const [returned, openingBet] = game.bestPlay
        ? [1 + stakes * (likely - 1), stake]
        : [likely, stake / stakes];
      onBet({ nonce: nonce++, choices, stake, openingBet, net: stake * (returned - 1) });
      return returned;
    },
  };
}

export function* playRealRun(plan: Plan, seeds: RealSeeds): Generator<void, RealRun> {
  const bets: RealBet[] = [];
  const draws = realDraws(plan, seeds, (bet) => {
    if (bets.push(bet) > 2 * MOST_LISTED) bets.splice(0, MOST_LISTED);
  });
  const run = yield* traceRun(new Run(compilePlan(plan)), draws, checkpointsOf(plan.bets));
  return { ...run, listed: bets.slice(-MOST_LISTED) };
}
