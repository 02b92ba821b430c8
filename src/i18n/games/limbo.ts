import { defineWords } from "./game-words.ts";

export const limboWords = defineWords(
  "limbo",
  {
    intro:
      "Las semillas sacan un multiplicador, sea cual sea tu objetivo. Si lo alcanza, cobras tu objetivo.",
    rule: "Una fracción elige uno de 16.777.216 escalones; cuanto más bajo, mayor el multiplicador. Se descuenta el 1 % de la casa y se corta a dos decimales, con un mínimo de 1.",
    result: ({ multiplier }, f) => `Sale ${f.multiplier(multiplier)}`,
    story: ({ outcome, choices }, f) =>
      `Salió ${f.multiplier(outcome.multiplier)} y tu objetivo era ${f.multiplier(choices.target)}`,
    rtp: "Baja con objetivos enormes: 95,37 % con 1.000.000×, y por encima de 16.609.443× no se puede ganar.",
    unconfirmed:
      "qué pasa cuando el resultado es justo el objetivo, y la fórmula anterior a septiembre de 2022. La que publica Stake da algo más en 1 de cada 308 apuestas; seguimos la de las apuestas reales",
    doubts: {
      "limbo-formula": {
        note: (ours, other) =>
          `La fórmula que publica Stake daría ${other}. Mostramos ${ours} porque las apuestas reales, al menos desde septiembre de 2022, siguen otra un poco distinta.`,
      },
      "old-limbo": {
        reason: "La fórmula de Limbo solo está confirmada con fecha de septiembre de 2022 o posterior",
      },
    },
  },
  {
    intro:
      "The seeds draw a multiplier, whatever your target. If it reaches the target, you are paid that target.",
    rule: "One float picks one of 16,777,216 steps; the lower the step, the higher the multiplier. The house takes 1%, and the result is cut to two decimals, with a minimum of 1.",
    result: ({ multiplier }, f) => `A result of ${f.multiplier(multiplier)}`,
    story: ({ outcome, choices }, f) =>
      `The result was ${f.multiplier(outcome.multiplier)} and your target ${f.multiplier(choices.target)}`,
    rtp: "It falls at huge targets: 95.37% at 1,000,000×, and no target above 16,609,443× can be won.",
    unconfirmed:
      "what happens when the result is exactly the target, and the formula before September 2022. Stake's published one gives a little more in 1 bet in 308; we follow real bets",
    doubts: {
      "limbo-formula": {
        note: (ours, other) =>
          `Stake's published formula would give ${other}. We show ${ours} because real bets, since September 2022 at least, follow a slightly different one.`,
      },
      "old-limbo": { reason: "Limbo's formula is confirmed only for bets dated September 2022 or later" },
    },
  },
);
