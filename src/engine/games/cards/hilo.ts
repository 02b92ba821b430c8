/**
 * Source: the operator's calculator for the cards, 82 real bets for the payouts. The player supplies the
 * starting card, so card 1 is the first one turned after it; that a skip takes a card is inferred.
 */

import type { Stream } from "../../fairness/stream.ts";
import { range } from "../../lists.ts";
import type { Payout } from "../../model/evidence.ts";
import { defineGame } from "../../model/game.ts";
import { rtpOf } from "../../model/odds.ts";
import { aceLowValue, type Card, deal, firstCards } from "./deck.ts";

const CARDS = 52;
const VALUES = range(1, 13);
/** Taken once, not on each guess. */
const HILO_RETURN = 0.99;

export const HILO_GUESSES = {
  higher: (next, shown) => next > shown,
  higherEqual: (next, shown) => next >= shown,
  lower: (next, shown) => next < shown,
  lowerEqual: (next, shown) => next <= shown,
  equal: (next, shown) => next === shown,
  skip: () => true,
} as const satisfies Record<string, (next: number, shown: number) => boolean>;

export type HiloGuess = keyof typeof HILO_GUESSES;

export const hilo = defineGame({
  id: "hilo",
  options: {},
  play: (stream: Stream) => ({ cards: deal(stream, CARDS) }),
  rtp: () => rtpOf(HILO_RETURN),
  recognisable: firstCards(CARDS),
});

/** What a correct guess multiplies the winnings by: 13 over the ranks that would have won. */
export function hiloFactor(shown: Card, guess: HiloGuess): number {
  const value = aceLowValue(shown);
  return VALUES.length / VALUES.filter((next) => HILO_GUESSES[guess](next, value)).length;
}

export function hiloPayout(start: Card, turns: readonly { card: Card; guess: HiloGuess }[]): Payout {
  let multiplier = HILO_RETURN;
  let shown = start;
  for (const { card, guess } of turns) {
    if (!HILO_GUESSES[guess](aceLowValue(card), aceLowValue(shown))) return { multiplier: 0 };
    multiplier *= hiloFactor(shown, guess);
    shown = card;
  }
  return { multiplier };
}
