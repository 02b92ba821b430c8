import { defineWords } from "./game-words.ts";
import { cardSigns, counted } from "./shared/phrases.ts";

export const hiloWords = defineWords(
  "hilo",
  {
    intro:
      "Las semillas fijan el orden de las cartas antes de que elijas. Cada acierto sube el premio, más cuanto más difícil era; con un fallo lo pierdes.",
    rule: "Cada fracción elige una de las 52 cartas, que pueden repetirse. La carta inicial no sale de las semillas.",
    result: ({ cards }, f) => `Salen ${cardSigns(cards.slice(0, 5), f)}…`,
    story({ choices, settlement: { turns, survived, fell } }, f) {
      const last = turns.at(-1);
      if (last && fell)
        return `Sobre ${f.term(last.shown)} dijiste «${f.term(last.guess)}» y salió ${f.term(last.card)}`;
      if (survived > 0) return `Acertaste ${counted(survived, "carta", "cartas")} y cobraste`;
      return `La carta a la vista es ${f.term(last?.card ?? choices.start)}, y aún no has apostado sobre ninguna`;
    },
    unconfirmed: "que la carta inicial no salga de las semillas, y que saltar gaste una carta",
    fields: { start: "Carta inicial" },
    terms: {
      higher: "mayor",
      higherEqual: "mayor o igual",
      lower: "menor",
      lowerEqual: "menor o igual",
      equal: "igual",
      skip: "saltar",
      factor: "multiplica por",
    },
    doubts: {
      "hilo-cards": {
        note: () =>
          "Entendemos que la carta inicial no sale de las semillas y que saltar gasta una carta. Ninguna apuesta real lo confirma.",
        reason: "No está confirmado cómo reparte Hilo sus cartas",
      },
    },
    board: {
      startCard: "Carta inicial",
      oneGuess: "Una sola elección, y cobras",
      start: "inicial",
      whatDidYouGuess: (card: string) => `¿Qué elegiste sobre ${card}?`,
      inOrder: "Las cartas, en su orden de salida",
    },
  },
  {
    intro:
      "The seeds fix the order of the cards before you guess. Each right guess raises the prize, more if it was harder; a wrong one loses it.",
    rule: "Each float picks one of the 52 cards, which may repeat. The starting card does not come from the seeds.",
    result: ({ cards }, f) => `The cards run ${cardSigns(cards.slice(0, 5), f)}…`,
    story({ choices, settlement: { turns, survived, fell } }, f) {
      const last = turns.at(-1);
      if (last && fell)
        return `On ${f.term(last.shown)} you said “${f.term(last.guess)}” and ${f.term(last.card)} came`;
      if (survived > 0) return `You guessed ${counted(survived, "card", "cards")} right and cashed out`;
      return `The card showing is ${f.term(last?.card ?? choices.start)}, and you have made no guess yet`;
    },
    unconfirmed: "that the starting card does not come from the seeds, and that a skip uses a card",
    fields: { start: "Starting card" },
    terms: {
      higher: "higher",
      higherEqual: "higher or same",
      lower: "lower",
      lowerEqual: "lower or same",
      equal: "same",
      skip: "skip",
      factor: "multiplies by",
    },
    doubts: {
      "hilo-cards": {
        note: () =>
          "We take it that the starting card does not come from the seeds, and that a skip uses a card. No real bet confirms it.",
        reason: "How Hilo deals its cards is unconfirmed",
      },
    },
    board: {
      startCard: "Starting card",
      oneGuess: "One guess, then you cash out",
      start: "start",
      whatDidYouGuess: (card) => `What did you choose on ${card}?`,
      inOrder: "The cards, in the order drawn",
    },
  },
);
