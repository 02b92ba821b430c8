import { ascending, at, countOf, groupSizes } from "../../lists.ts";
import type { Card } from "./deck.ts";
import { RANKS, rankOf, suitOf } from "./deck.ts";

/** The hands of Video Poker, and what each pays. */

export const HAND_SIZE = 5;

/** `onePair` is jacks or better. */
export const POKER_PAYS = {
  royalFlush: 800,
  straightFlush: 60,
  fourOfAKind: 22,
  fullHouse: 9,
  flush: 6,
  straight: 4,
  threeOfAKind: 3,
  twoPair: 2,
  onePair: 1,
  none: 0,
} as const;

export type PokerHand = keyof typeof POKER_PAYS;

export function sortedRanks(cards: readonly Card[]): number[] {
  return ascending(cards.map((card) => RANKS.indexOf(rankOf(card))));
}

export function isAceToFive(ranks: readonly number[]): boolean {
  return ranks.join() === "0,1,2,3,12";
}

const GROUPED_HANDS: Partial<Record<string, PokerHand>> = {
  "4,1": "fourOfAKind",
  "3,2": "fullHouse",
  "3,1,1": "threeOfAKind",
  "2,2,1": "twoPair",
};

export function rankHand(cards: readonly Card[]): PokerHand {
  const ranks = sortedRanks(cards);
  const groups = groupSizes(ranks);
  if (groups.length < HAND_SIZE) {
    const highPair = ranks.some((rank) => rank >= RANKS.indexOf("J") && countOf(ranks, rank) === 2);
    return GROUPED_HANDS[groups.join()] ?? (highPair ? "onePair" : "none");
  }
  const flush = new Set(cards.map(suitOf)).size === 1;
  const straight = at(ranks, 4) - at(ranks, 0) === 4 || isAceToFive(ranks);
  if (straight && flush) return ranks[0] === RANKS.indexOf("10") ? "royalFlush" : "straightFlush";
  if (flush) return "flush";
  return straight ? "straight" : "none";
}
