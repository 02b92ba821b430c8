import { ascending, at, range, times } from "../../lists.ts";
import { combinations } from "../../math.ts";
import { once } from "../../memoise.ts";
import type { Card } from "./deck.ts";
import { DECK, RANKS } from "./deck.ts";
import type { PokerHand } from "./poker-hands.ts";
import { HAND_SIZE, POKER_PAYS, rankHand } from "./poker-hands.ts";

/**
 * What each of the 32 holds of a deal is worth. One pass over all 2,598,960 hands adds up, for every set of up to four
 * cards, the prizes of the hands that contain it. Inclusion and exclusion then take out the hands with a discard.
 */

/** A hold is a number, whose bits are the places of the cards kept. */
const HOLDS = 2 ** HAND_SIZE;

/** C(card, size), at `size * 52 + card`. Ascending cards are numbered by the sum of these (the combinatorial number system). */
const CHOOSE = Int32Array.from({ length: (HAND_SIZE + 1) * DECK.length }, (_, place) =>
  combinations(place % DECK.length, Math.floor(place / DECK.length)),
);
const choose = (card: number, size: number): number => CHOOSE[size * DECK.length + card] as number;

export const HOLD_PLACES: readonly (readonly number[])[] = times(HOLDS, (hold) =>
  range(0, HAND_SIZE - 1).filter((place) => hold & (1 << place)),
);
const SIZES = HOLD_PLACES.map((places) => places.length);
const DRAWS = SIZES.map((size) => combinations(DECK.length - HAND_SIZE, HAND_SIZE - size));

/** Cards are places in the deck, ascending. */
type Five = (a: number, b: number, c: number, d: number, e: number) => number;

/** `valueOfHand` is asked once for each set of ranks, suited or not. The deck has four cards of a rank in a row. */
function valuesByRanks(valueOfHand: (hand: PokerHand) => number): Five {
  const known = new Int16Array(2 * RANKS.length ** HAND_SIZE).fill(-1);
  return (a, b, c, d, e) => {
    const suited = (((a ^ b) | (a ^ c) | (a ^ d) | (a ^ e)) & 3) === 0;
    const key =
      2 * (((((a >> 2) * 13 + (b >> 2)) * 13 + (c >> 2)) * 13 + (d >> 2)) * 13 + (e >> 2)) + Number(suited);
    if (known[key] === -1) known[key] = valueOfHand(rankHand([a, b, c, d, e].map((card) => at(DECK, card))));
    return known[key] as number;
  };
}

/** The number of the set of ascending `cards` that `hold` keeps. */
function numberOfSet(cards: readonly number[], hold: number): number {
  let [number, size] = [0, 0];
  for (let place = 0; place < cards.length; place++) {
    if (hold & (1 << place)) number += choose(cards[place] as number, ++size);
  }
  return number;
}

/** Visits every ascending set of `size` cards, in the order of their numbers. The list that it passes is reused. */
export function forEachSet(size: number, visit: (cards: readonly number[]) => void): void {
  const cards = times(size, () => 0);
  function fill(place: number, below: number): void {
    if (place < 0) visit(cards);
    else
      for (cards[place] = place; (cards[place] as number) < below; (cards[place] as number)++)
        fill(place - 1, cards[place] as number);
  }
  fill(size - 1, DECK.length);
}

function totalsOfFours(valueOfFive: Five): Float64Array {
  const totals = new Float64Array(combinations(DECK.length, 4));
  forEachSet(4, (four) => {
    const [a, b, c, d] = four as [number, number, number, number];
    for (let e = d + 1; e < DECK.length; e++) {
      const value = valueOfFive(a, b, c, d, e);
      if (value === 0) continue;
      (totals[a + choose(b, 2) + choose(c, 3) + choose(d, 4)] as number) += value;
      (totals[a + choose(b, 2) + choose(c, 3) + choose(e, 4)] as number) += value;
      (totals[a + choose(b, 2) + choose(d, 3) + choose(e, 4)] as number) += value;
      (totals[a + choose(c, 2) + choose(d, 3) + choose(e, 4)] as number) += value;
      (totals[b + choose(c, 2) + choose(d, 3) + choose(e, 4)] as number) += value;
    }
  });
  return totals;
}

/** From the totals of sets one card larger, among which each hand is counted once for every card that it adds. */
function totalsOfSmaller(larger: Float64Array, size: number): Float64Array {
  const totals = new Float64Array(combinations(DECK.length, size));
  const whole = 2 ** (size + 1) - 1;
  forEachSet(size + 1, (cards) => {
    const total = larger[numberOfSet(cards, whole)] as number;
    for (let place = 0; place <= size; place++)
      (totals[numberOfSet(cards, whole ^ (1 << place))] as number) += total;
  });
  return totals.map((total) => total / (HAND_SIZE - size));
}

/** The average of `valueOfHand`, a small whole number, after each hold of a deal of ascending cards. */
export function holdAverages(
  valueOfHand: (hand: PokerHand) => number,
): (deal: readonly number[]) => number[] {
  const valueOfFive = valuesByRanks(valueOfHand);
  const bySize = [totalsOfFours(valueOfFive)];
  for (let size = 3; size >= 0; size--) bySize.unshift(totalsOfSmaller(at(bySize, 0), size));
  return (deal) => {
    const totals = SIZES.map(
      (size, hold) => bySize[size]?.[numberOfSet(deal, hold)] ?? valueOfFive(...(deal as Parameters<Five>)),
    );
    for (let bit = 1; bit < HOLDS; bit *= 2) {
      for (let hold = 0; hold < HOLDS; hold++)
        if (!(hold & bit)) (totals[hold] as number) -= totals[hold | bit] as number;
    }
    return totals.map((total, hold) => total / (DRAWS[hold] as number));
  };
}

const prizeAverages = once(() => holdAverages((hand) => POKER_PAYS[hand]));

/** The average prize of each hold, by the places of the hand as it was dealt. */
export function averagePrizes(hand: readonly Card[]): number[] {
  const cards = hand.map((card) => DECK.indexOf(card));
  const sorted = ascending(cards);
  const bits = cards.map((card) => 1 << sorted.indexOf(card));
  const averages = prizeAverages()(sorted);
  return HOLD_PLACES.map((places) =>
    at(
      averages,
      places.reduce((hold, place) => hold | at(bits, place), 0),
    ),
  );
}
