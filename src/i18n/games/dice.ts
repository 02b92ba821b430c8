import { defineWords } from "./game-words.ts";

export const diceWords = defineWords(
  "dice",
  {
    intro:
      "Las semillas sacan un número de 0 a 100. Ganas si queda del lado de tu objetivo que elegiste; cuanto menos probable es, más paga.",
    rule: "Una fracción elige una de las 10.001 tiradas posibles, de 0,00 a 100,00. Los decimales se cortan, no se redondean.",
    result: ({ roll }, f) => `Tirada de ${f.cents(roll)}`,
    story: ({ outcome, choices }, f) =>
      `Salió ${f.cents(outcome.roll)} y ganabas ${f.term(choices.condition)} de ${f.cents(choices.target)}`,
    unconfirmed: "qué pasa cuando el resultado es justo el objetivo",
    terms: { above: "por encima", below: "por debajo" },
  },
  {
    intro:
      "The seeds roll a number from 0 to 100. You win if it falls on your chosen side of the target; the less likely that is, the more it pays.",
    rule: "One float picks one of the 10,001 possible rolls, from 0.00 to 100.00. It is cut, not rounded.",
    result: ({ roll }, f) => `A roll of ${f.cents(roll)}`,
    story: ({ outcome, choices }, f) =>
      `The roll was ${f.cents(outcome.roll)} and you needed ${f.term(choices.condition)} ${f.cents(choices.target)}`,
    unconfirmed: "what happens when the result is exactly the target",
    terms: { above: "over", below: "under" },
  },
);
