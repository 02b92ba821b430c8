import { defineWords } from "./game-words.ts";

export const plinkoWords = defineWords(
  "plinko",
  {
    intro:
      "Las semillas deciden cada rebote antes de que caiga la bola, y cobras lo que marca la casilla donde acaba.",
    rule: "Una fracción por fila manda la bola a la izquierda (L) o a la derecha (R). La casilla, contando desde 0, es el número de rebotes a la derecha.",
    result: ({ slot, multiplier }, f) => `Paga ${f.multiplier(multiplier)}, en la casilla ${slot}`,
    fields: { rows: "Filas" },
    terms: { L: "izquierda", R: "derecha" },
  },
  {
    intro: "The seeds decide every bounce before the ball drops, and you are paid what its slot shows.",
    rule: "One float per row sends the ball left (L) or right (R). The slot, counting from 0, is the number of bounces to the right.",
    result: ({ slot, multiplier }, f) => `Pays ${f.multiplier(multiplier)}, in slot ${slot}`,
    fields: { rows: "Rows" },
    terms: { L: "left", R: "right" },
  },
);
