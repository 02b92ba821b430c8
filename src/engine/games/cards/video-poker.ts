/**
 * Source: the operator's calculator for the cards, and 95 real bets for prizes up to the flush. Higher
 * prizes, and A-2-3-4-5 as a straight, are second-hand (xBot, fakesino).
 */

import type { Stream } from "../../fairness/stream.ts";
import { ascending, at, countOf, groupSizes, keysOf, range } from "../../lists.ts";
import { someOf } from "../../model/choices.ts";
import { defineGame } from "../../model/game.ts";
import type { Payout } from "../../model/prizes.ts";
import { rtpOf } from "../../model/prizes.ts";
import type { None, Wager } from "../../model/wager.ts";
import { type Card, DECK, RANKS, rankOf, suitOf } from "./deck.ts";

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

/** Replacements fill the places not held, from left to right. */
export function finalHand(
  hand: readonly Card[],
  replacements: readonly Card[],
  held: readonly number[],
): Card[] {
  let used = 0;
  return hand.map((card, place) => (held.includes(place) ? card : at(replacements, used++)));
}

function sortedRanks(cards: readonly Card[]): number[] {
  return ascending(cards.map((card) => RANKS.indexOf(rankOf(card))));
}

function isAceToFive(ranks: readonly number[]): boolean {
  return ranks.join() === "0,1,2,3,12";
}

const GROUPED_HANDS: Partial<Record<string, PokerHand>> = {
  "4,1": "fourOfAKind",
  "3,2": "fullHouse",
  "3,1,1": "threeOfAKind",
  "2,2,1": "twoPair",
};

function rankHand(cards: readonly Card[]): PokerHand {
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

function payoutOf(hand: PokerHand): Payout {
  return {
    multiplier: POKER_PAYS[hand],
    evidence: POKER_PAYS[hand] > POKER_PAYS.flush ? "second-hand" : "real",
  };
}

const wager: Wager<
  None,
  { hand: readonly Card[]; replacements: readonly Card[] },
  { holds: readonly number[] },
  { readonly final: readonly Card[]; readonly made: PokerHand }
> = {
  choices: () => ({ holds: { ...someOf(range(0, HAND_SIZE - 1), HAND_SIZE), least: 0 } }),
  settle({ hand, replacements }, { holds }) {
    const final = finalHand(hand, replacements, holds);
    const made = rankHand(final);
    const { multiplier, evidence } = payoutOf(made);
    return {
      finished: true,
      multiplier,
      evidence: isAceToFive(sortedRanks(final)) ? "second-hand" : evidence,
      final,
      made,
    };
  },
  payTables: ({ settlement }) => [
    {
      by: "result",
      rows: keysOf(POKER_PAYS).map((name) => ({
        name,
        pays: [payoutOf(name)],
        hit: name === settlement?.made,
      })),
    },
  ],
  // From a full enumeration of deals, with the best hold in each.
  rtp: () => rtpOf(0.989445),
};

export const videoPoker = defineGame(
  {
    id: "video-poker",
    options: {},
    draw(stream: Stream) {
      const deck = stream.draw(DECK, DECK.length);
      return { hand: deck.slice(0, HAND_SIZE), replacements: deck.slice(HAND_SIZE, 2 * HAND_SIZE), deck };
    },
    recognisable: {
      kind: "cards",
      items: DECK,
      ordered: true,
      repeats: false,
      length: () => 2 * HAND_SIZE,
      of: ({ deck }) => deck,
    },
  },
  wager,
);
