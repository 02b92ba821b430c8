import type { Distribution } from "../chance/distribution.ts";
import { InputError } from "../errors.ts";
import type { SeedPair } from "../fairness/blocks.ts";
import type { GameId } from "../games/registry.ts";
import { findGame, getGame } from "../games/registry.ts";
import { sum } from "../lists.ts";
import type { Prize } from "../model/prizes.ts";
import { LOSS } from "../model/prizes.ts";
import { longRunPrizesOf } from "../model/wager.ts";
import type { SlotFigures } from "../slots/slot-figures.ts";
import { SLOT } from "../slots/slot-figures.ts";
import { typicalPrizes } from "../slots/typical-prizes.ts";
import type { Bonus } from "./bonus.ts";
import type { Rule, System } from "./rules.ts";
import { isStop } from "./rules.ts";

/** Stands for a game in a plan that brings its own prizes. */
export const OWN_TABLE = "table";
export type PlanGame = GameId | typeof OWN_TABLE | typeof SLOT;

export const isPlanGame = (id: string): id is PlanGame =>
  id === OWN_TABLE || id === SLOT || findGame(id) !== undefined;

/** Binary noise in a multiplier or a chance. */
export const SLACK = 1e-9;

/** Money is never rounded. It is compared with `sum` to within this, which scales with the unit of money. */
export function slackAround(sum: number, firstStake: number): number {
  return 1e-7 * firstStake + (Number.isFinite(sum) ? 1e-14 * Math.abs(sum) : 0);
}

/** What is bet on. */
export interface PlannedBet {
  readonly game: PlanGame;
  readonly options: object;
  readonly choices: object;
  /** The player's own table. What its chances lack of 1 pays nothing. */
  readonly prizes?: Distribution | undefined;
  readonly slot?: SlotFigures | undefined;
}

export interface RealSeeds extends SeedPair {
  readonly from: number;
}

export interface Plan extends PlannedBet {
  readonly stake: number;
  /** The most bets in a run. */
  readonly bets: number;
  readonly balance?: number | undefined;
  readonly goal?: number | undefined;
  /** The name of the rules, unless they are the player's own. */
  readonly system?: System | undefined;
  readonly rules: readonly Rule[];
  /** Its terms give the balance and the number of bets. */
  readonly bonus?: Bonus | undefined;
  /** Revealed seeds, on which the plan is also played once. */
  readonly seeds?: RealSeeds | undefined;
}

function ownPrizes(table: Distribution): Prize[] {
  const nothing = { ...LOSS, chance: Math.max(0, 1 - sum(table.map(({ chance }) => chance))) };
  return [nothing, ...table.map((prize): Prize => ({ ...prize, evidence: "published" }))];
}

/** It throws the game's reason where there is no list. */
export function prizesOfBet({ game: id, options, choices, prizes, slot }: PlannedBet): Distribution<Prize> {
  if (prizes) return ownPrizes(prizes);
  if (slot) return typicalPrizes(slot);
  const game = getGame(id);
  const listed = longRunPrizesOf(game, choices, options);
  if (!listed) throw new InputError("game", game.whyNoPrizes ?? "too-many-results");
  return listed;
}

/** The plan at a stake and chance that never change, with its goal and its stops. Undefined if it has no rules. */
export function atFlatStakes(plan: Plan): Plan | undefined {
  if (plan.rules.length === 0) return undefined;
  return { ...plan, system: undefined, rules: plan.rules.filter(isStop), seeds: undefined };
}
