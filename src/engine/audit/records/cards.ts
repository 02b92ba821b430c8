import * as v from "valibot";
import type { Card } from "../../games/cards/deck.ts";
import { hilo } from "../../games/cards/hilo.ts";
import { finalHand, HAND_SIZE, videoPoker } from "../../games/cards/video-poker.ts";
import { defineRule } from "./rule.ts";
import { card, exactly, listOf } from "./shapes.ts";

export const hiloRule = defineRule(hilo, {
  schema: v.object({ startCard: card, rounds: listOf(v.object({ card, guess: v.string() }), 1) }),
  choices: ({ startCard, rounds }) => ({ start: startCard, guesses: rounds.map(({ guess }) => guess) }),
  facts: ({ rounds }) => ({ cards: rounds.map((round) => round.card) }),
  outcome: {
    recorded: ({ rounds }) => rounds.map((round) => round.card).join(" "),
    expected: ({ cards }, { rounds }) => cards.slice(0, rounds.length).join(" "),
    misgiving: () => "hilo-cards",
  },
});

const five = exactly(HAND_SIZE, card);

function heldPlaces({ initialHand, playerHand }: { initialHand: Card[]; playerHand: Card[] }): number[] {
  return [...initialHand.keys()].filter((place) => initialHand[place] === playerHand[place]);
}

export const rowsOf = (...hands: (readonly Card[])[]): string =>
  hands.map((cards) => cards.join(" ")).join(" | ");

export const videoPokerRule = defineRule(videoPoker, {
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
