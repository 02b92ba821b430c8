import { defineWords } from "./game-words.ts";

export const tarotWords = defineWords(
  "tarot",
  {
    intro: "Las semillas sacan tres cartas, y cobras lo que dan sus valores multiplicados.",
    rule: "Tres fracciones buscan su fila: en la tabla de arcanos menores, en la de mayores y otra vez en la de menores. Se paga el producto.",
    result: ({ multiplier }, f) => `Las tres cartas pagan ${f.multiplier(multiplier)}`,
    unconfirmed: "cómo se redondea el producto",
    terms: { minor: "arcano menor", major: "arcano mayor" },
  },
  {
    intro: "The seeds draw three cards, and you are paid their values multiplied together.",
    rule: "Three floats find their rows: in the minor arcana's table, the major's, and the minor's again. The product is paid.",
    result: ({ multiplier }, f) => `The three cards pay ${f.multiplier(multiplier)}`,
    unconfirmed: "how the product is rounded",
    terms: { minor: "minor arcana", major: "major arcana" },
  },
);
