/**
 * Source: the operator's calculator for the cards, 1,539 real bets for the payouts. The deal does not
 * alternate: two cards to the player, two to the dealer, then the player's draws, then the dealer's.
 */

import type { Stream } from "../../fairness/stream.ts";
import { sum } from "../../lists.ts";
import type { Payout } from "../../model/evidence.ts";
import { defineGame } from "../../model/game.ts";
import { rtpOf } from "../../model/odds.ts";
import { aceLowValue, type Card, deal, firstCards } from "./deck.ts";

const CARDS = 52;
const DEALER_STANDS = 17;
const INSURANCE = 0.5;

/** Returned per unit staked on the hand, or on the insurance. */
export const BLACKJACK_PAYS = { natural: 2.5, win: 2, push: 1, loss: 0, insurance: 3 } as const;

export const blackjack = defineGame({
  id: "blackjack",
  options: {},
  play: (stream: Stream) => ({ cards: deal(stream, CARDS) }),
  // Best play with unlimited decks, one split, one card on split aces, any double and no surrender.
  rtp: () => rtpOf(0.9943),
  recognisable: firstCards(CARDS),
});

export function blackjackTotal(cards: readonly Card[]): number {
  const values = cards.map((card) => Math.min(10, aceLowValue(card)));
  const hard = sum(values);
  return values.includes(1) && hard <= 11 ? hard + 10 : hard;
}

function isNatural(cards: readonly Card[]): boolean {
  return cards.length === 2 && blackjackTotal(cards) === 21;
}

/** The cards that the dealer keeps, standing on every 17; undefined if `cards` run out first. */
function dealerHand(cards: readonly Card[]): readonly Card[] | undefined {
  const last = cards.findIndex((_, index) => blackjackTotal(cards.slice(0, index + 1)) >= DEALER_STANDS);
  return last < 0 ? undefined : cards.slice(0, last + 1);
}

export interface BlackjackHand {
  readonly cards: readonly Card[];
  readonly doubled: boolean;
}

function handReturn(cards: readonly Card[], dealer: readonly Card[], split: boolean): number | undefined {
  const natural = !split && isNatural(cards);
  if (isNatural(dealer.slice(0, 2))) return natural ? BLACKJACK_PAYS.push : BLACKJACK_PAYS.loss;
  if (natural) return BLACKJACK_PAYS.natural;
  const total = blackjackTotal(cards);
  if (total > 21) return BLACKJACK_PAYS.loss;
  const finished = dealerHand(dealer);
  if (!finished) return undefined;
  const against = blackjackTotal(finished);
  if (against > 21 || total > against) return BLACKJACK_PAYS.win;
  return total === against ? BLACKJACK_PAYS.push : BLACKJACK_PAYS.loss;
}

/** Everything returned over everything staked; undefined if the dealer's hand is needed and unfinished. */
export function blackjackPayout(
  hands: readonly BlackjackHand[],
  dealer: readonly Card[],
  insured: boolean,
): Payout | undefined {
  let staked = insured ? INSURANCE : 0;
  let returned = isNatural(dealer.slice(0, 2)) ? staked * BLACKJACK_PAYS.insurance : 0;
  for (const { cards, doubled } of hands) {
    const perUnit = handReturn(cards, dealer, hands.length > 1);
    if (perUnit === undefined) return undefined;
    const stake = doubled ? 2 : 1;
    staked += stake;
    returned += stake * perUnit;
  }
  return { multiplier: returned / staked };
}
