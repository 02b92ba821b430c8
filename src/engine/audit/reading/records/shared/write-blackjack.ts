import type { BlackjackRound } from "../../../../games/cards/blackjack-round.ts";
import type { Card } from "../../../../games/cards/deck.ts";
import { rankOf, suitOf } from "../../../../games/cards/deck.ts";

export const writeCards = (cards: readonly Card[]): object[] =>
  cards.map((card) => ({ rank: rankOf(card), suit: suitOf(card) }));

/** A finished round as an archive holds it, for the example and for tests. */
export function blackjackState({ hands, dealer, insured }: BlackjackRound): object {
  const player = hands.map(({ cards, doubled }) => ({
    cards: writeCards(cards),
    actions: [
      "deal",
      ...(insured ? ["insurance"] : []),
      ...(hands.length > 1 ? ["split"] : []),
      ...(doubled ? ["double"] : cards.slice(2).map(() => "hit")),
    ],
  }));
  return { player, dealer: [{ cards: writeCards(dealer), actions: ["deal"] }] };
}
