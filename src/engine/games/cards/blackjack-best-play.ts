import type { Chance, Distribution } from "../../chance/distribution.ts";
import { chanceThat, combine, joinChances, merge, scaled } from "../../chance/distribution.ts";
import { at, sum } from "../../lists.ts";
import { memoise, once } from "../../memoise.ts";
import type { ValuedMove } from "../../model/best-play.ts";
import type { Prize } from "../../model/prizes.ts";
import type { BlackjackAction } from "./blackjack-round.ts";
import {
  actionsOfHand,
  BLACKJACK_PAYS,
  blackjackTotal,
  DEALER_STANDS,
  endsByItself,
  INSURANCE_STAKE,
  isNatural,
  isSoft,
  pointsOf,
  showdown,
} from "./blackjack-round.ts";
import type { Card } from "./deck.ts";
import { RANKS } from "./deck.ts";

/**
 * What each move is worth in Blackjack, from the rules of `blackjack-round.ts`. Decks are unlimited, so every rank
 * has one chance in 13 at every card. Moves are valued once the dealer is known to have no natural.
 */

const DRAWS: readonly Card[] = RANKS.map((rank): Card => `${rank}S`);

function meanOver<Case>(cases: readonly Case[], worthOf: (each: Case) => number): number {
  return sum(cases.map(worthOf)) / cases.length;
}

/** The average over the next card. */
export function overDraws(worthOf: (card: Card) => number): number {
  return meanOver(DRAWS, worthOf);
}

/** A split and a double on each hand take this many stakes beyond the first. */
export const MOST_EXTRA_STAKES = 3;

/** A hand of the player's, and the dealer's open card. */
export interface Position {
  readonly cards: readonly Card[];
  readonly open: Card;
  readonly split: boolean;
  /** How many more stakes the player can cover, up to `MOST_EXTRA_STAKES`. */
  readonly spare: number;
}

/** Positions of one key have the same moves, of the same worth. */
export function keyOf({ cards, open, split, spare }: Position): number {
  // Only two cards may be doubled, a pair or a split ace. So only then do the first card and the money matter.
  const opening = cards.length === 2 ? 4 * pointsOf(at(cards, 0)) + spare : 0;
  const hand = (2 * blackjackTotal(cards) + Number(isSoft(cards))) * 44 + opening;
  return 2 * (11 * hand + pointsOf(open)) + Number(split);
}

/** Each of `cases` is as likely as the others. */
function evenMix(cases: readonly Distribution[]): Chance[] {
  return merge(
    cases.flatMap((each) => scaled(each, 1 / cases.length)),
    joinChances,
  );
}

const surely = (multiplier: number): Distribution => [{ multiplier, chance: 1 }];

/** The totals that the dealer ends on, in place of multipliers. */
const dealerTotalsFrom: (cards: readonly Card[]) => Distribution = memoise(
  (cards) =>
    blackjackTotal(cards) >= DEALER_STANDS
      ? surely(blackjackTotal(cards))
      : evenMix(DRAWS.map((card) => dealerTotalsFrom([...cards, card]))),
  (cards) => 2 * blackjackTotal(cards) + Number(isSoft(cards)),
);

/** The same from the open card, given no natural. */
const dealerTotals = memoise(
  (open: Card) =>
    evenMix(DRAWS.filter((hole) => !isNatural([open, hole])).map((hole) => dealerTotalsFrom([open, hole]))),
  pointsOf,
);

export function chanceOfWinning(total: number, open: Card): number {
  return chanceThat(dealerTotals(open), (dealer) => showdown(total, dealer) === "win");
}

function worthOfStanding(cards: readonly Card[], open: Card): number {
  const total = blackjackTotal(cards);
  return sum(dealerTotals(open).map(({ multiplier: dealer, chance }) => chance * netOf(total, dealer)));
}

function netOf(total: number, dealer: number): number {
  return BLACKJACK_PAYS[showdown(total, dealer)] - 1;
}

function hasEnded({ cards, split }: Position): boolean {
  return endsByItself({ cards, doubled: false }, split);
}

const withCard = (position: Position, card: Card): Position => ({
  ...position,
  cards: [...position.cards, card],
});

/** The hands that a pair may be split into, each with its second card. */
function halvesOf({ cards, open }: Position, spare: number): Position[] {
  return DRAWS.map((card) => ({ cards: [at(cards, 0), card], open, split: true, spare: Math.min(1, spare) }));
}

/** The second hand of a split has the money that the first one left. */
function splitsOf(pair: Position): { first: Position; seconds: Position[] }[] {
  return halvesOf(pair, pair.spare - 1).map((first) => ({
    first,
    seconds: halvesOf(pair, pair.spare - 1 - Number(at(movesAt(first), 0).move === "double")),
  }));
}

function worthOfMove(position: Position, move: BlackjackAction): number {
  const { cards, open } = position;
  if (move === "hit") return overDraws((card) => worthOfPosition(withCard(position, card)));
  if (move === "double") return 2 * overDraws((card) => worthOfStanding([...cards, card], open));
  if (move === "stand") return worthOfStanding(cards, open);
  return meanOver(
    splitsOf(position),
    ({ first, seconds }) => worthOfPosition(first) + meanOver(seconds, worthOfPosition),
  );
}

/** Every legal move that the player can pay for, the best first. A hand that has ended can only stand. */
export const movesAt: (position: Position) => readonly ValuedMove<BlackjackAction>[] = memoise(
  (position) =>
    (hasEnded(position) ? (["stand"] as const) : actionsOfHand(position.cards, position.split))
      .filter((move) => position.spare > 0 || move === "hit" || move === "stand")
      .map((move) => ({ move, worth: worthOfMove(position, move) }))
      .sort((a, b) => b.worth - a.worth),
  keyOf,
);

function worthOfPosition(position: Position): number {
  return at(movesAt(position), 0).worth;
}

function chanceOfDealerNatural(open: Card): number {
  return overDraws((hole) => Number(isNatural([open, hole])));
}

/** Insurance is a bet of its own, on the hidden card alone. The better move is first. */
export const INSURANCE_MOVES: readonly ValuedMove<BlackjackAction>[] = [
  { move: "noInsurance", worth: 0 },
  { move: "insurance", worth: INSURANCE_STAKE * (BLACKJACK_PAYS.insured * chanceOfDealerNatural("AS") - 1) },
];

/** Whether a deal is worth more than 0, once the dealer has no natural. */
export function isGoodDeal(cards: readonly Card[], open: Card): boolean {
  return isNatural(cards) || worthOfPosition({ cards, open, split: false, spare: MOST_EXTRA_STAKES }) > 0;
}

export const chanceOfGoodDeal: () => number = once(() =>
  overDraws(
    (open) =>
      (1 - chanceOfDealerNatural(open)) *
      overDraws((first) => overDraws((second) => Number(isGoodDeal([first, second], open)))),
  ),
);

/** The net results of best play, against a dealer who will end on one total. */
function netsAgainst(dealer: number): (position: Position) => Distribution {
  const netsOf: (position: Position) => Distribution = memoise((position) => {
    const { cards } = position;
    const { move } = at(movesAt(position), 0);
    if (move === "stand") return surely(netOf(blackjackTotal(cards), dealer));
    if (move === "hit") return evenMix(DRAWS.map((card) => netsOf(withCard(position, card))));
    if (move === "double")
      return evenMix(DRAWS.map((card) => surely(2 * netOf(blackjackTotal([...cards, card]), dealer))));
    return evenMix(
      splitsOf(position).map(({ first, seconds }) =>
        combine([netsOf(first), evenMix(seconds.map(netsOf))], (a, b) => a + b, joinChances),
      ),
    );
  }, keyOf);
  return netsOf;
}

function netsByOpenCard(open: Card, spare: number): Distribution {
  const deals = DRAWS.flatMap((first) => DRAWS.map((second) => [first, second]));
  const played = dealerTotals(open).flatMap(({ multiplier: dealer, chance }) => {
    const netsOf = netsAgainst(dealer);
    const nets = deals.map((cards) =>
      isNatural(cards) ? surely(BLACKJACK_PAYS.natural - 1) : netsOf({ cards, open, split: false, spare }),
    );
    return scaled(evenMix(nets), chance);
  });
  const againstNatural = evenMix(
    deals.map((cards) => surely(BLACKJACK_PAYS[isNatural(cards) ? "push" : "loss"] - 1)),
  );
  const natural = chanceOfDealerNatural(open);
  return [...scaled(againstNatural, natural), ...scaled(played, 1 - natural)];
}

/** A round under best play, in opening bets, for a player who can cover `spare` more stakes. */
export const bestPlayPrizes: (spare: number) => Distribution<Prize> = memoise((spare) =>
  evenMix(DRAWS.map(memoise((open: Card) => netsByOpenCard(open, spare), pointsOf))).map(
    ({ multiplier: net, chance }): Prize => ({ multiplier: net + 1, chance, evidence: "real" }),
  ),
);
