/** Source: the operator's calculator and 2,328 real bets. Its description leaves out the floor. */

import type { Stream } from "../../fairness/stream.ts";
import { times } from "../../lists.ts";
import { toHundredths } from "../../math.ts";
import type { Payout } from "../../model/evidence.ts";
import { defineGame } from "../../model/game.ts";
import { rtpOf } from "../../model/odds.ts";

/** Rolls and targets are counted in hundredths, from 0 to this. */
export const TOP_ROLL = 10_000;
const ROLLS = TOP_ROLL + 1;
/** A win pays this, divided by the number of winning rolls. */
export const PRIZE_POOL = 9900;

export const DICE_CONDITIONS = ["above", "below"] as const;
export type DiceCondition = (typeof DICE_CONDITIONS)[number];

export const dice = defineGame({
  id: "dice",
  options: {},
  play(stream: Stream) {
    const hundredths = stream.pick(ROLLS);
    stream.trace?.formula(`${hundredths} ÷ 100 = ${hundredths / 100}`);
    return { roll: hundredths / 100 };
  },
  rtp: () => rtpOf(PRIZE_POOL / ROLLS),
  headline: ({ roll }) => roll,
  odds: () => ({
    edges: times(10, (tenth) => tenth * 10),
    discrete: false,
    atLeast: (value) => Math.min(1, Math.max(0, (ROLLS - Math.ceil(value * 100 - 1e-6)) / ROLLS)),
  }),
});

export function diceWinningRolls(condition: DiceCondition, target: number): number {
  return condition === "above" ? TOP_ROLL - toHundredths(target) : toHundredths(target);
}

export function dicePayout(roll: number, condition: DiceCondition, target: number): Payout {
  const margin = toHundredths(roll) - toHundredths(target);
  // No real bet shows a tie; two bots say that it loses.
  if (margin === 0) return { multiplier: 0, doubt: "exact-tie" };
  const won = margin > 0 === (condition === "above");
  return { multiplier: won ? PRIZE_POOL / diceWinningRolls(condition, target) : 0 };
}
