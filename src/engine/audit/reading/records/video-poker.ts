import * as v from "valibot";
import type { Card } from "../../../games/cards/deck.ts";
import { HAND_SIZE } from "../../../games/cards/poker-hands.ts";
import { finalHand, videoPoker } from "../../../games/cards/video-poker.ts";
import { defineDecoder } from "./decoder.ts";
import { rowsOf } from "./shared/outcome-text.ts";
import { card, exactly } from "./shared/shapes.ts";

const five = exactly(HAND_SIZE, card);

function heldPlaces({ initialHand, playerHand }: { initialHand: Card[]; playerHand: Card[] }): number[] {
  return [...initialHand.keys()].filter((place) => initialHand[place] === playerHand[place]);
}

export const videoPokerDecoder = defineDecoder(videoPoker, {
  stateKey: "stateVideoPoker",
  schema: v.object({ initialHand: five, _remaining: five, playerHand: five }),
  choices: (state) => ({ holds: heldPlaces(state) }),
  // The payout answers to the hand that the player was shown, even if `_remaining` would give another.
  facts: ({ initialHand, playerHand }) => ({
    hand: initialHand,
    replacements: playerHand.filter((dealt, place) => dealt !== initialHand[place]),
  }),
  outcome: {
    recorded: ({ initialHand, _remaining, playerHand }) => rowsOf(initialHand, _remaining, playerHand),
    expected: ({ hand, replacements }, state) =>
      rowsOf(hand, replacements, finalHand(hand, replacements, heldPlaces(state))),
  },
});
