import type { BlackjackTable } from "../../engine/games/cards/blackjack.ts";
import type { BlackjackAction } from "../../engine/games/cards/blackjack-round.ts";
import {
  BEST_TOTAL,
  blackjackTotal,
  isBust,
  isNatural,
  openRound,
} from "../../engine/games/cards/blackjack-round.ts";
import type { Card } from "../../engine/games/cards/deck.ts";
import { at } from "../../engine/lists.ts";
import type { Language } from "../bilingual.ts";
import { bilingual } from "../bilingual.ts";
import type { GameFormat } from "./game-format.ts";
import type { SharedWording } from "./game-words.ts";
import { defineWords } from "./game-words.ts";
import { cardSigns } from "./shared/phrases.ts";

const STORY = bilingual(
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

function tellEnding(
  { hands, dealer, results }: BlackjackTable,
  f: GameFormat,
  words: typeof STORY.es,
): string {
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
function tellRound(table: BlackjackTable, f: GameFormat, language: Language): string {
  const words = STORY[language];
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

const DECISION = bilingual(
  {
    moves: {
      hit: "pediste con",
      stand: "te plantaste con",
      double: "doblaste con",
      split: "dividiste",
      insurance: "tomaste el seguro",
      noInsurance: "rechazaste el seguro",
    } satisfies Record<BlackjackAction, string>,
    soft: (total: string) => `${total} blando`,
    pair: (points: string) => (points === "1" ? "dos ases" : `una pareja de ${points}`),
    against: (points: string) => `contra un ${points === "1" ? "as" : points}`,
  },
  {
    moves: {
      hit: "you hit on",
      stand: "you stood on",
      double: "you doubled on",
      split: "you split",
      insurance: "you took insurance",
      noInsurance: "you declined insurance",
    },
    soft: (total) => `soft ${total}`,
    pair: (points) => (points === "1" ? "two aces" : `a pair of ${points}s`),
    against: (points) =>
      points === "1" ? "against an ace" : `against ${points === "8" ? "an" : "a"} ${points}`,
  },
);

function decisionWords(language: Language): NonNullable<SharedWording<"blackjack">["decisions"]> {
  const words = DECISION[language];
  return {
    made([move, _best, hand, total = "", open = ""]) {
      const made = words.moves[move as BlackjackAction];
      if (!hand) return made;
      return `${made} ${hand === "soft" || hand === "pair" ? words[hand](total) : total} ${words.against(open)}`;
    },
    best: ([_move, best = ""], f) => f.term(best),
    move: (move, _outcome, f) => f.term(String(move)),
  };
}

function openingDeal(cards: readonly Card[], f: GameFormat): string[] {
  const { hands, dealer } = openRound(cards);
  return [cardSigns(at(hands, 0).cards, f), cardSigns(dealer, f)];
}

export const blackjackWords = defineWords(
  "blackjack",
  {
    intro:
      "Las semillas fijan el orden de las cartas antes de repartir. Al pedir o plantarte solo decides a quién le toca la siguiente.",
    rule: "Cada fracción elige una de las 52 cartas, que pueden repetirse. Las dos primeras son del jugador y las dos siguientes del crupier; después pide el jugador y, por último, el crupier.",
    result: ({ cards }, f) => `Jugador ${openingDeal(cards, f).join(", crupier ")}`,
    story: ({ settlement }, f) => tellRound(settlement, f, "es"),
    decisions: decisionWords("es"),
    rtp: "Con juego perfecto, barajas ilimitadas, una sola división, una carta por as dividido, doblando con cualquier par de cartas y sin rendición.",
    unconfirmed: "el orden de las cartas tras dividir",
    fields: { actions: "Tus decisiones" },
    terms: {
      player: "jugador",
      natural: "blackjack natural",
      win: "mano ganada",
      push: "empate",
      loss: "mano perdida",
      insured: "seguro acertado (sobre lo asegurado)",
      hit: "pedir",
      stand: "plantarse",
      double: "doblar",
      split: "dividir",
      insurance: "seguro",
      noInsurance: "sin seguro",
    },
    doubts: {
      "split-order": {
        note: () =>
          "Tras dividir, damos una carta a cada mano y luego jugamos la primera. Ese orden no está confirmado: si tus manos fueron otras, compara las cartas en su orden de salida.",
      },
    },
    board: {
      dealer: "Crupier",
      hole: "carta tapada",
      hand: (number: number) => `Mano ${number}`,
      doubled: "doblada",
      inPlay: "en juego",
      whatDidYouDo: "¿Qué hiciste?",
      yourMoves: (moves: string) => `Tus decisiones: ${moves}.`,
      inOrder: "Las cartas, en su orden de salida",
    },
  },
  {
    intro:
      "The seeds fix the order of the cards before the deal. By hitting or standing you only decide who gets the next one.",
    rule: "Each float picks one of the 52 cards, which may repeat. The first two are the player's and the next two the dealer's; then the player draws, and last the dealer.",
    result: ({ cards }, f) => `Player ${openingDeal(cards, f).join(", dealer ")}`,
    story: ({ settlement }, f) => tellRound(settlement, f, "en"),
    decisions: decisionWords("en"),
    rtp: "With best play, unlimited decks, one split, one card on split aces, doubling on any two cards, and no surrender.",
    unconfirmed: "the order of the cards after a split",
    fields: { actions: "Your actions" },
    terms: {
      player: "player",
      natural: "natural blackjack",
      win: "hand won",
      push: "push",
      loss: "hand lost",
      insured: "insurance won (on its own stake)",
      hit: "hit",
      stand: "stand",
      double: "double",
      split: "split",
      insurance: "insurance",
      noInsurance: "no insurance",
    },
    doubts: {
      "split-order": {
        note: () =>
          "After a split we deal a card to each hand, then play the first. That order is unconfirmed: if your hands were different, compare the cards in the order drawn.",
      },
    },
    board: {
      dealer: "Dealer",
      hole: "a card, face down",
      hand: (number) => `Hand ${number}`,
      doubled: "doubled",
      inPlay: "in play",
      whatDidYouDo: "What did you do?",
      yourMoves: (moves) => `Your actions: ${moves}.`,
      inOrder: "The cards, in the order drawn",
    },
  },
);
