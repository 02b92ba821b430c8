/** One draw, against what the player chose. */
import * as v from "valibot";
import { BACCARAT_PAYS, baccarat, winnerOf } from "../../../games/chips/baccarat.ts";
import { BARS_TILES, bars } from "../../../games/picks/bars.ts";
import { primedice } from "../../../games/rolls/primedice.ts";
import { DRILLS, drill } from "../../../games/targets/drill.ts";
import { keysOf } from "../../../lists.ts";
import { cutToCents, hasDecimals, toHundredths } from "../../../math.ts";
import { rowsOf } from "../cards.ts";
import { defineRule } from "../rule.ts";
import { card, exactly, listOf, position, positions, quantity } from "../shapes.ts";
import { difficulty, joined } from "./fields.ts";

export const baccaratRule = defineRule(baccarat, {
  schema: v.object({
    playerCards: listOf(card, 2, 3),
    bankerCards: listOf(card, 2, 3),
    result: v.nullish(v.picklist(keysOf(BACCARAT_PAYS))),
    player: v.nullish(quantity, 0),
    banker: v.nullish(quantity, 0),
    tie: v.nullish(quantity, 0),
  }),
  choices: ({ player, banker, tie }) => ({
    chips: Object.fromEntries(Object.entries({ player, banker, tie }).filter(([, amount]) => amount > 0)),
  }),
  facts: ({ playerCards, bankerCards }) => ({ winner: winnerOf(playerCards, bankerCards) }),
  staked: ({ player, banker, tie }) => player + banker + tie,
  outcome: {
    recorded: ({ playerCards, bankerCards, result }) =>
      `${rowsOf(playerCards, bankerCards)} | ${result ?? winnerOf(playerCards, bankerCards)}`,
    expected: ({ player, banker, winner }) => `${rowsOf(player, banker)} | ${winner}`,
  },
});

const laterTarget = v.nullish(quantity);

export const primediceRule = defineRule(primedice, {
  schema: v.object({
    result: quantity,
    condition: v.string(),
    target1: quantity,
    target2: quantity,
    target3: laterTarget,
    target4: laterTarget,
  }),
  choices: ({ condition, ...targets }) => ({
    condition,
    ...Object.fromEntries(
      (["target1", "target2", "target3", "target4"] as const).map((name) => {
        const target = targets[name];
        return [name, typeof target === "number" ? toHundredths(target) / 100 : undefined];
      }),
    ),
  }),
  facts: ({ result }) => ({ roll: result }),
  outcome: { recorded: ({ result }) => result, expected: ({ roll }) => roll },
});

export const barsRule = defineRule(bars, {
  schema: v.pipe(
    v.object({ difficulty, tiles: positions(1), board: exactly(BARS_TILES.length, quantity) }),
    // Whether a record holds the cut values or the uncut ones is unknown.
    v.transform(({ board, ...state }) => ({
      ...state,
      board: board.map((value) => (hasDecimals(value, 2) ? value : cutToCents(value))),
    })),
  ),
  options: (state) => ({ difficulty: state.difficulty, tiles: state.tiles.length }),
  choices: ({ tiles }) => ({ picks: tiles }),
  facts: ({ board }) => ({ multipliers: board }),
  outcome: { recorded: ({ board }) => joined(board), expected: ({ multipliers }) => joined(multipliers) },
});

export const drillRule = defineRule(drill, {
  schema: v.pipe(
    v.object({
      pick: position,
      target: quantity,
      drillResults: exactly(DRILLS, v.object({ drillNumber: position, multiplier: quantity })),
    }),
    v.transform(({ drillResults, ...play }) => ({
      ...play,
      multipliers: drillResults
        .toSorted((a, b) => a.drillNumber - b.drillNumber)
        .map(({ multiplier }) => (hasDecimals(multiplier, 2) ? multiplier : cutToCents(multiplier))),
    })),
  ),
  // The record counts drills from 1.
  choices: ({ pick, target }) => ({ pick: pick - 1, target: toHundredths(target) / 100 }),
  facts: ({ multipliers }) => ({ multipliers }),
  outcome: {
    recorded: ({ multipliers }) => joined(multipliers),
    expected: ({ multipliers }) => joined(multipliers),
  },
});
