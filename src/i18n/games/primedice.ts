import type { ChoicesOf } from "../../engine/games/registry.ts";
import type { GameFormat } from "./game-format.ts";
import { defineWords } from "./game-words.ts";

function ranges(
  { condition, target1, target2, target3 = 0, target4 = 0 }: ChoicesOf<"primedice">,
  f: GameFormat,
  and: string,
): string[] {
  const pairs =
    condition === "rollBetweenTwo"
      ? [
          [target1, target2],
          [target3, target4],
        ]
      : [[target1, target2]];
  return pairs.map((pair) => pair.map((target) => f.cents(target)).join(` ${and} `));
}

export const primediceWords = defineWords(
  "primedice",
  {
    intro:
      "Las semillas sacan un número de 0 a 100. Ganas si cae en la zona que marcaste; cuanto más estrecha, más paga.",
    rule: "Una fracción elige una de las 10.001 tiradas posibles, de 0,00 a 100,00. Los decimales se cortan, no se redondean.",
    result: ({ roll }, f) => `Tirada de ${f.cents(roll)}`,
    story: ({ outcome, choices }, f) =>
      `Salió ${f.cents(outcome.roll)} y ganabas ${choices.condition === "rollOutside" ? "fuera del tramo " : ""}entre ${ranges(choices, f, "y").join(", o entre ")}`,
    fields: { target1: "Número 1", target2: "Número 2", target3: "Número 3", target4: "Número 4" },
    terms: {
      rollBetween: "entre dos números",
      rollOutside: "fuera de dos números",
      rollBetweenTwo: "en uno de dos tramos",
    },
    board: {
      otherSite:
        "Este es el Primedice de Stake. Las apuestas de primedice.com usan otro sistema y no se pueden comprobar aquí.",
    },
  },
  {
    intro:
      "The seeds roll a number from 0 to 100. You win if it falls in the zone that you marked; the narrower it is, the more it pays.",
    rule: "One float picks one of the 10,001 possible rolls, from 0.00 to 100.00. It is cut, not rounded.",
    result: ({ roll }, f) => `A roll of ${f.cents(roll)}`,
    story: ({ outcome, choices }, f) =>
      `The roll was ${f.cents(outcome.roll)} and you needed ${choices.condition === "rollOutside" ? "outside" : "between"} ${ranges(choices, f, "and").join(", or between ")}`,
    fields: { target1: "Number 1", target2: "Number 2", target3: "Number 3", target4: "Number 4" },
    terms: {
      rollBetween: "between two numbers",
      rollOutside: "outside two numbers",
      rollBetweenTwo: "in either of two ranges",
    },
    board: {
      otherSite:
        "This is Stake's Primedice. Bets on primedice.com use another scheme and cannot be checked here.",
    },
  },
);
