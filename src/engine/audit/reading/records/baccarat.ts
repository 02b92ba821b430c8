import * as v from "valibot";
import { BACCARAT_PAYS, baccarat, winnerOf } from "../../../games/chips/baccarat.ts";
import { keysOf } from "../../../lists.ts";
import { defineDecoder } from "./decoder.ts";
import { rowsOf } from "./shared/outcome-text.ts";
import { card, listOf, quantity } from "./shared/shapes.ts";

export const baccaratDecoder = defineDecoder(baccarat, {
  stateKey: "stateBaccarat",
  guessed: true,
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
