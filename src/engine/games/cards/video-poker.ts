/**
 * Source: the operator's calculator for the cards, and 95 real bets for prizes up to the flush. Higher
 * prizes, and A-2-3-4-5 as a straight, are second-hand (xBot, fakesino).
 */

import { meanOf } from "../../chance/distribution.ts";
import type { Stream } from "../../fairness/stream.ts";
import { at, keysOf, range } from "../../lists.ts";
import { reviewOf } from "../../model/best-play.ts";
import { someOf } from "../../model/choices.ts";
import type { Evidence } from "../../model/evidence.ts";
import { defineGame } from "../../model/game.ts";
import type { Payout } from "../../model/prizes.ts";
import { prizesOfRows, rtpOf } from "../../model/prizes.ts";
import type { None, Wager } from "../../model/wager.ts";
import { type Card, DECK } from "./deck.ts";
import type { PokerHand } from "./poker-hands.ts";
import { HAND_SIZE, isAceToFive, POKER_PAYS, rankHand, sortedRanks } from "./poker-hands.ts";
import { BEST_HOLD_PRIZES } from "./video-poker.table.ts";
import { bestHold, reviewHold } from "./video-poker-review.ts";

/** Replacements fill the places not held, from left to right. */
export function finalHand(
  hand: readonly Card[],
  replacements: readonly Card[],
  held: readonly number[],
): Card[] {
  let used = 0;
  return hand.map((card, place) => (held.includes(place) ? card : at(replacements, used++)));
}

const evidenceOf = (multiplier: number): Evidence => (multiplier > POKER_PAYS.flush ? "second-hand" : "real");

function payoutOf(hand: PokerHand): Payout {
  return { multiplier: POKER_PAYS[hand], evidence: evidenceOf(POKER_PAYS[hand]) };
}

const BEST_PLAY = prizesOfRows(BEST_HOLD_PRIZES, evidenceOf);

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
  review: ({ hand }, { holds }) => ({ ...reviewOf([reviewHold(hand, holds)]), events: [] }),
  bestPlay: ({ hand }) => ({ holds: bestHold(hand) }),
  longRunPrizes: () => BEST_PLAY,
  rtp: () => rtpOf(meanOf(BEST_PLAY)),
};

export const videoPoker = defineGame(
  {
    id: "video-poker",
    checkedAgainst: "calculator",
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
