/**
 * How a round of Blackjack is dealt and played, as 1,539 real hands show it. The deal does not alternate: two
 * cards to the player, two to the dealer, then the player's draws, then the dealer's.
 */

import { InputError } from "../../errors.ts";
import { at } from "../../lists.ts";
import type { Card } from "./deck.ts";
import { aceLowValue, DECK } from "./deck.ts";

export const BLACKJACK_ACTIONS = ["hit", "stand", "double", "split", "insurance", "noInsurance"] as const;
export type BlackjackAction = (typeof BLACKJACK_ACTIONS)[number];

export const BEST_TOTAL = 21;
export const DEALER_STANDS = 17;

/** In opening bets, once even after a split. */
export const INSURANCE_STAKE = 0.5;

/** Returned per unit staked on the hand, or on the insurance. */
export const BLACKJACK_PAYS = { natural: 2.5, win: 2, push: 1, loss: 0, insured: 3 } as const;

export interface BlackjackHand {
  readonly cards: readonly Card[];
  readonly doubled: boolean;
}

/** A position. Playing an action gives a new one. */
export interface BlackjackRound {
  /** Two after a split. */
  readonly hands: readonly BlackjackHand[];
  /** The open card, the hidden one, and any drawn. */
  readonly dealer: readonly Card[];
  /** Undefined while it is on offer. */
  readonly insured: boolean | undefined;
  /** The hand that waits for an action; undefined once the round is over. */
  readonly turn: number | undefined;
  /** How many cards have been dealt. */
  readonly dealt: number;
}

const POINTS = new Map(DECK.map((card) => [card, Math.min(10, aceLowValue(card))]));

/** An ace is 1 here. */
export function pointsOf(card: Card): number {
  return POINTS.get(card) ?? 0;
}

export function hardTotal(cards: readonly Card[]): number {
  return cards.reduce((total, card) => total + pointsOf(card), 0);
}

export function blackjackTotal(cards: readonly Card[]): number {
  const hard = hardTotal(cards);
  return hard + 10 <= BEST_TOTAL && cards.some((card) => pointsOf(card) === 1) ? hard + 10 : hard;
}

/** Whether an ace counts as 11. */
export function isSoft(cards: readonly Card[]): boolean {
  return blackjackTotal(cards) > hardTotal(cards);
}

export function isNatural(cards: readonly Card[]): boolean {
  return cards.length === 2 && blackjackTotal(cards) === BEST_TOTAL;
}

export function isBust(cards: readonly Card[]): boolean {
  return blackjackTotal(cards) > BEST_TOTAL;
}

/** How one total fares against the dealer's, where neither is a natural. */
export function showdown(total: number, dealerTotal: number): "win" | "push" | "loss" {
  if (total > BEST_TOTAL) return "loss";
  if (dealerTotal > BEST_TOTAL || total > dealerTotal) return "win";
  return total === dealerTotal ? "push" : "loss";
}

/** Only a record that lacks a card can run out of them. */
function cardAt(shoe: readonly Card[], place: number): Card {
  const card = shoe[place];
  if (!card) throw new InputError("actions", "too-many-items", shoe.length);
  return card;
}

export function endsByItself({ cards, doubled }: BlackjackHand, split: boolean): boolean {
  return doubled || blackjackTotal(cards) >= BEST_TOTAL || (split && pointsOf(at(cards, 0)) === 1);
}

/** Gives the turn to the first hand from `from` that has a decision; with none, the dealer ends the round. */
function passTurn(shoe: readonly Card[], round: BlackjackRound, from: number): BlackjackRound {
  const { hands } = round;
  const turn = hands.findIndex((hand, index) => index >= from && !endsByItself(hand, hands.length > 1));
  if (turn >= 0) return { ...round, turn };
  const dealer = [...round.dealer];
  let { dealt } = round;
  if (!hands.every(({ cards }) => isBust(cards))) {
    while (blackjackTotal(dealer) < DEALER_STANDS) dealer.push(cardAt(shoe, dealt++));
  }
  return { ...round, dealer, dealt, turn: undefined };
}

/** Once insurance is settled, a natural on either side ends the round. */
function peek(round: BlackjackRound, insured: boolean): BlackjackRound {
  const over = isNatural(round.dealer) || isNatural(at(round.hands, 0).cards);
  return { ...round, insured, turn: over ? undefined : 0 };
}

export function openRound(shoe: readonly Card[]): BlackjackRound {
  const hands = [{ cards: shoe.slice(0, 2), doubled: false }];
  const round = { hands, dealer: shoe.slice(2, 4), insured: undefined, turn: 0, dealt: 4 };
  return pointsOf(cardAt(shoe, 2)) === 1 ? round : peek(round, false);
}

/** What a hand that has not ended may do. */
export function actionsOfHand(cards: readonly Card[], split: boolean): BlackjackAction[] {
  if (cards.length > 2) return ["hit", "stand"];
  const pair = !split && pointsOf(at(cards, 0)) === pointsOf(at(cards, 1));
  return pair ? ["hit", "stand", "double", "split"] : ["hit", "stand", "double"];
}

export function legalActions({ hands, insured, turn }: BlackjackRound): BlackjackAction[] {
  if (turn === undefined) return [];
  if (insured === undefined) return ["insurance", "noInsurance"];
  return actionsOfHand(at(hands, turn).cards, hands.length > 1);
}

export function playAction(
  shoe: readonly Card[],
  round: BlackjackRound,
  action: BlackjackAction,
): BlackjackRound {
  const { hands, turn, dealt } = round;
  if (turn === undefined) throw new InputError("actions", "after-the-end", action);
  if (round.insured === undefined) {
    const decided = peek(round, action === "insurance");
    // Any other first action declines insurance, and is then played unless a natural ends the round.
    return legalActions(round).includes(action) || decided.turn === undefined
      ? decided
      : playAction(shoe, decided, action);
  }
  if (!legalActions(round).includes(action)) throw new InputError("actions", "illegal-action", action);
  if (action === "stand") return passTurn(shoe, round, turn + 1);

  const { cards } = at(hands, turn);
  if (action === "split") {
    // Unconfirmed: each hand gets its second card before the first is played.
    const halves = cards.map((card, half) => ({ cards: [card, cardAt(shoe, dealt + half)], doubled: false }));
    return passTurn(shoe, { ...round, hands: halves, dealt: dealt + halves.length }, 0);
  }
  const hand = { cards: [...cards, cardAt(shoe, dealt)], doubled: action === "double" };
  return passTurn(shoe, { ...round, hands: hands.with(turn, hand), dealt: dealt + 1 }, turn);
}

/** The shoe that deals these hands: the order above, run backwards. */
export function shoeOf(hands: readonly (readonly Card[])[], dealer: readonly Card[]): Card[] {
  const player = [
    ...hands.map((cards) => cards.slice(0, 1)),
    ...hands.map((cards) => cards.slice(1, 2)),
  ].flat();
  const draws = hands.flatMap((cards) => cards.slice(2));
  return [...player.slice(0, 2), ...dealer.slice(0, 2), ...player.slice(2), ...draws, ...dealer.slice(2)];
}

export type RecordedRound = Pick<BlackjackRound, "hands" | "dealer" | "insured">;

/** Ends a round whose hands a record gives, however they were reached: the dealer takes cards by the rule. */
export function endRecordedRound({ hands, dealer, insured }: RecordedRound): BlackjackRound {
  const opened = { hands, dealer: dealer.slice(0, 2), insured, turn: undefined, dealt: 2 };
  const natural = hands.length === 1 && isNatural(at(hands, 0).cards);
  return natural ? opened : passTurn(dealer, opened, hands.length);
}

/** As many of the actions as other cards allow: the round may end sooner, or offer no insurance to decline. */
export function actionsOn(shoe: readonly Card[], actions: readonly BlackjackAction[]): BlackjackAction[] {
  let round = openRound(shoe);
  return actions.filter((action) => {
    if (round.turn === undefined || (action === "noInsurance" && round.insured !== undefined)) return false;
    round = playAction(shoe, round, action);
    return true;
  });
}
