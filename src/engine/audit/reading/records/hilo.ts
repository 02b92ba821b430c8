import * as v from "valibot";
import { hilo } from "../../../games/cards/hilo.ts";
import { defineDecoder } from "./decoder.ts";
import { card, listOf } from "./shared/shapes.ts";

export const hiloDecoder = defineDecoder(hilo, {
  stateKey: "stateHilo",
  schema: v.object({ startCard: card, rounds: listOf(v.object({ card, guess: v.string() }), 1) }),
  choices: ({ startCard, rounds }) => ({ start: startCard, guesses: rounds.map(({ guess }) => guess) }),
  facts: ({ rounds }) => ({ cards: rounds.map((round) => round.card) }),
  outcome: {
    recorded: ({ rounds }) => rounds.map((round) => round.card).join(" "),
    expected: ({ cards }, { rounds }) => cards.slice(0, rounds.length).join(" "),
    doubt: () => "hilo-cards",
  },
});
