import type { BlackjackTable } from "../../engine/games/cards/blackjack.ts";
import { BEST_TOTAL, blackjackTotal, isBust, isNatural } from "../../engine/games/cards/blackjack-round.ts";
import { at } from "../../engine/lists.ts";
import type { Language } from "../bilingual.ts";
import { bilingual } from "../bilingual.ts";
import type { Format } from "../format.ts";

const WORDS = bilingual(
  {
    waiting: (total: number, open: string, hand: number | undefined) =>
      `Llevas ${total}${hand ? ` en la mano ${hand}` : ""} y el crupier muestra ${open}`,
    bothNaturals: "Tenías blackjack, y el crupier también",
    natural: "Te repartieron blackjack",
    dealerNatural: (total: number) => `Llevabas ${total} y el crupier tenía blackjack`,
    bust: (total: number, doubled: boolean) => `${doubled ? "Doblaste y te" : "Te"} pasaste con ${total}`,
    doubled: (total: number) => `Doblaste, sumaste ${total}`,
    reached: (total: number) => `Llegaste a ${total}`,
    stood: (total: number) => `Te plantaste con ${total}`,
    split: (totals: string) => `Dividiste, tus manos sumaron ${totals}`,
    dealer: (total: number, bust: boolean) =>
      bust ? `, y el crupier se pasó con ${total}` : `, y el crupier hizo ${total}`,
    insurance: (won: boolean): string => (won ? "; cobraste el seguro" : "; perdiste el seguro"),
  },
  {
    waiting: (total, open, hand) =>
      `You have ${total}${hand ? ` in hand ${hand}` : ""} and the dealer shows ${open}`,
    bothNaturals: "You and the dealer both had blackjack",
    natural: "You were dealt blackjack",
    dealerNatural: (total) => `You had ${total} and the dealer had blackjack`,
    bust: (total, doubled) => `You ${doubled ? "doubled and " : ""}went bust with ${total}`,
    doubled: (total) => `You doubled to ${total}`,
    reached: (total) => `You reached ${total}`,
    stood: (total) => `You stood on ${total}`,
    split: (totals) => `You split, your hands made ${totals}`,
    dealer: (total, bust) =>
      bust ? `, and the dealer went bust with ${total}` : `, and the dealer made ${total}`,
    insurance: (won) => (won ? "; your insurance paid" : "; your insurance was lost"),
  },
);

function tellEnding({ hands, dealer, results }: BlackjackTable, f: Format, words: typeof WORDS.es): string {
  const { cards, doubled } = at(hands, 0);
  const total = blackjackTotal(cards);
  if (isNatural(dealer)) return isNatural(cards) ? words.bothNaturals : words.dealerNatural(total);
  if (results.includes("natural")) return words.natural;
  const against = hands.every((hand) => isBust(hand.cards))
    ? ""
    : words.dealer(blackjackTotal(dealer), isBust(dealer));
  if (hands.length > 1)
    return words.split(f.list(hands.map((hand) => String(blackjackTotal(hand.cards))))) + against;
  if (isBust(cards)) return words.bust(total, doubled);
  if (doubled) return words.doubled(total) + against;
  return (total === BEST_TOTAL ? words.reached(total) : words.stood(total)) + against;
}

/** How a round of Blackjack went, or where it stands. */
export function tellRound(table: BlackjackTable, f: Format, language: Language): string {
  const words = WORDS[language];
  const { hands, dealer, turn, insured } = table;
  if (turn !== undefined) {
    return words.waiting(
      blackjackTotal(at(hands, turn).cards),
      f.term(at(dealer, 0)),
      hands.length > 1 ? turn + 1 : undefined,
    );
  }
  return tellEnding(table, f, words) + (insured ? words.insurance(isNatural(dealer)) : "");
}
