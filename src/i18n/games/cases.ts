import { defineWords } from "./game-words.ts";

export const casesWords = defineWords(
  "cases",
  {
    intro: "Las semillas sortean un premio de la tabla antes de que se abra la caja.",
    rule: "Una fracción busca su fila en la tabla de la dificultad.",
    result: ({ multiplier }, f) => `La caja paga ${f.multiplier(multiplier)}`,
  },
  {
    intro: "The seeds draw one prize from the table before the case opens.",
    rule: "One float finds its row in the difficulty's table.",
    result: ({ multiplier }, f) => `The case pays ${f.multiplier(multiplier)}`,
  },
);
