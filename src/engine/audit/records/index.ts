import { blackjackRule } from "./blackjack.ts";
import { dragonTowerRule, kenoRule, minesRule } from "./boards.ts";
import { hiloRule, videoPokerRule } from "./cards.ts";
import { GUESSED_RULES } from "./guessed/index.ts";
import { diamondsRule, diceRule, limboRule, plinkoRule, rouletteRule, wheelRule } from "./instant.ts";
import { crashRule, slideRule } from "./rounds.ts";
import type { RecordRule } from "./rule.ts";
import { blueSamuraiRule, scarabSpinRule, tomeOfLifeRule } from "./slots.ts";

/** By the key that holds the state, since `gameName` is spelled inconsistently. */
export const RULES_BY_STATE: ReadonlyMap<string, RecordRule> = new Map([
  ["stateDice", diceRule],
  ["stateLimbo", limboRule],
  ["stateKeno", kenoRule],
  ["stateMines", minesRule],
  ["statePlinko", plinkoRule],
  ["stateWheel", wheelRule],
  ["stateDiamonds", diamondsRule],
  ["stateDragonTower", dragonTowerRule],
  ["stateHilo", hiloRule],
  ["stateBlackjack", blackjackRule],
  ["stateVideoPoker", videoPokerRule],
  ["stateRoulette", rouletteRule],
  ["stateSlots", scarabSpinRule],
  ["stateSlotsTomeOfLife", tomeOfLifeRule],
  ["stateSlotsSamurai", blueSamuraiRule],
  ...GUESSED_RULES,
]);

/** These keep their state in the bet itself. */
export const RULES_BY_TYPE: ReadonlyMap<string, RecordRule> = new Map([
  ["crash", crashRule],
  ["slide", slideRule],
]);
