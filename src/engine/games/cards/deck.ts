import type { Stream } from "../../fairness/stream.ts";
import { times } from "../../lists.ts";
import type { Recognisable } from "../../model/game.ts";

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"] as const;
export const SUITS = ["D", "H", "S", "C"] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

/** In the operator's published order, which its archives number from 0. */
export const DECK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

export function rankOf(card: Card): Rank {
  return card.slice(0, -1) as Rank;
}

export function suitOf(card: Card): Suit {
  return card.slice(-1) as Suit;
}

/** Ace 1 to king 13. */
export function aceLowValue(card: Card): number {
  return ((RANKS.indexOf(rankOf(card)) + 1) % RANKS.length) + 1;
}

/** From unlimited decks: any card can come again. */
export function deal(stream: Stream, count: number): Card[] {
  return times(count, () => stream.choose(DECK));
}

export function firstCards(length: number): Recognisable<object, { readonly cards: readonly Card[] }> {
  return {
    kind: "cards",
    items: DECK,
    ordered: true,
    repeats: true,
    length: () => length,
    of: ({ cards }) => cards,
  };
}
