/** The roll is Dice's (calculator). The conditions are second-hand: xBot and Gambler.Bot. */

import { at, sum } from "../../lists.ts";
import { toHundredths } from "../../math.ts";
import type { Payout } from "../../model/evidence.ts";
import { defineGame } from "../../model/game.ts";
import { dice, PRIZE_POOL, TOP_ROLL } from "./dice.ts";

export const PRIMEDICE_TARGET_COUNTS = { rollBetween: 2, rollOutside: 2, rollBetweenTwo: 4 } as const;
export type PrimediceCondition = keyof typeof PRIMEDICE_TARGET_COUNTS;

export const primedice = defineGame({ ...dice, id: "primedice" });

/** The winning stretches, in hundredths, ends excluded. `targets` ascend. */
export function primediceZones(
  condition: PrimediceCondition,
  targets: readonly number[],
): [number, number][] {
  const target = (index: number): number => toHundredths(at(targets, index));
  if (condition === "rollBetween") return [[target(0), target(1)]];
  if (condition === "rollOutside")
    return [
      [-1, target(0)],
      [target(1), TOP_ROLL + 1],
    ];
  return [
    [target(0), target(1)],
    [target(2), target(3)],
  ];
}

export function primediceWinningRolls(condition: PrimediceCondition, targets: readonly number[]): number {
  return sum(primediceZones(condition, targets).map(([low, high]) => high - low - 1));
}

export function primedicePayout(
  roll: number,
  condition: PrimediceCondition,
  targets: readonly number[],
): Payout {
  const rolled = toHundredths(roll);
  const won = primediceZones(condition, targets).some(([low, high]) => low < rolled && rolled < high);
  return {
    multiplier: won ? PRIZE_POOL / primediceWinningRolls(condition, targets) : 0,
    doubt: "second-hand-payout",
  };
}
