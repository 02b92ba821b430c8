import * as v from "valibot";
import { type BlackjackHand, blackjackPayout } from "../../games/cards/blackjack.ts";
import type { Card } from "../../games/cards/deck.ts";
import { HILO_GUESSES, hiloPayout } from "../../games/cards/hilo.ts";
import { finalHand, HAND_SIZE, pokerPayout } from "../../games/cards/video-poker.ts";
import { at, countOf, keysOf } from "../../lists.ts";
import { card, defineRule, listOf } from "./rule.ts";

interface Table {
  readonly hands: readonly BlackjackHand[];
  readonly dealer: readonly Card[];
  readonly hole: Card | undefined;
  readonly insured: boolean;
}

interface RecordedHand {
  cards: Card[];
  actions: string[];
}

/** Choices, then markers. Any other action may change the payout in a way that we do not know. */
const ACTIONS = [
  "hit",
  "stand",
  "double",
  "split",
  "insurance",
  "noInsurance",
  "deal",
  "blackjack",
  "full",
  "push",
  "bust",
];

const hand = (least: number): v.GenericSchema<unknown, RecordedHand> =>
  v.object({ cards: listOf(card, least, 22), actions: v.array(v.picklist(ACTIONS)) });

/** Split hands repeat each other's actions, so only a single hand can be held to its own. */
function drewAsAsked({ cards, actions }: RecordedHand): boolean {
  return (
    actions.includes("split") || cards.length === 2 + countOf(actions, "hit") + countOf(actions, "double")
  );
}

/** In the stream's order; after a split, whose order is unconfirmed, sorted. */
function inOrder(cards: readonly Card[], { hands }: Table): string {
  return (hands.length > 1 ? cards.toSorted() : cards).join(" ");
}

function cardsDealt({ hands, dealer, hole }: Table): Card[] {
  const player = hands.flatMap(({ cards }) => cards);
  // A hole card that is not the dealer's second is one card too many, and so fails the comparison.
  const stray = hole && hole !== dealer[1] ? [hole] : [];
  return [...player.slice(0, 2), ...dealer.slice(0, 2), ...stray, ...player.slice(2), ...dealer.slice(2)];
}

export const blackjackRule = defineRule({
  game: "blackjack",
  schema: v.pipe(
    v.object({ player: listOf(hand(2), 1, 4), dealer: listOf(hand(1), 1), _hole: v.nullish(card) }),
    v.check(({ player }) => player.every(drewAsAsked)),
    v.transform(({ player, dealer, _hole }): Table => {
      const { cards } = at(dealer, 0);
      return {
        // The "bust" marker is ignored: it is also written when the dealer has a natural.
        hands: player.map(({ cards, actions }) => ({ cards, doubled: actions.includes("double") })),
        // The hole card is left out of the dealer's hand when the player went over 21.
        dealer: cards.length === 1 && _hole ? [...cards, _hole] : cards,
        hole: _hole ?? undefined,
        insured: player.some(({ actions }) => actions.includes("insurance")),
      };
    }),
    v.check(({ dealer }) => dealer.length >= 2),
  ),
  payout: ({ hands, dealer, insured }) => blackjackPayout(hands, dealer, insured),
  outcome: {
    recorded: (table) => inOrder(cardsDealt(table), table),
    expected: ({ cards }, table) => inOrder(cards.slice(0, cardsDealt(table).length), table),
  },
});

export const hiloRule = defineRule({
  game: "hilo",
  schema: v.object({
    startCard: card,
    rounds: listOf(v.object({ card, guess: v.picklist(keysOf(HILO_GUESSES)) }), 1, 1000),
  }),
  payout: ({ startCard, rounds }) =>
    rounds.some(({ guess }) => guess !== "skip") ? hiloPayout(startCard, rounds) : undefined,
  outcome: {
    recorded: ({ rounds }) => rounds.map((round) => round.card).join(" "),
    expected: ({ cards }, { rounds }) => cards.slice(0, rounds.length).join(" "),
    misgiving: () => "hilo-cards",
  },
});

const five = listOf(card, HAND_SIZE);

function heldPlaces({ initialHand, playerHand }: { initialHand: Card[]; playerHand: Card[] }): number[] {
  return [...initialHand.keys()].filter((place) => initialHand[place] === playerHand[place]);
}

const rowsOf = (...hands: (readonly Card[])[]): string => hands.map((cards) => cards.join(" ")).join(" | ");

export const videoPokerRule = defineRule({
  game: "video-poker",
  schema: v.object({ initialHand: five, _remaining: five, playerHand: five }),
  choices: (state) => ({ holds: heldPlaces(state) }),
  payout: ({ playerHand }) => pokerPayout(playerHand),
  outcome: {
    recorded: ({ initialHand, _remaining, playerHand }) => rowsOf(initialHand, _remaining, playerHand),
    expected: ({ hand, replacements }, state) =>
      rowsOf(hand, replacements, finalHand(hand, replacements, heldPlaces(state))),
  },
});
