import { at } from "../../engine/lists.ts";
import { defineWords } from "./game-words.ts";
import { multipliersOf } from "./shared/phrases.ts";

export const drillWords = defineWords(
  "drill",
  {
    intro:
      "Las semillas deciden hasta dónde llega cada uno de los tres taladros. Si el tuyo alcanza tu objetivo, cobras ese objetivo.",
    rule: "Una fracción por taladro: cuanto más cerca de 1, más hondo llega. El resultado va de 1 a 2.000.000 y se corta a dos decimales.",
    result: (outcome, f) => `Los taladros llegan a ${multipliersOf(outcome.multipliers, f)}`,
    story: ({ outcome, choices: { pick, target } }, f) =>
      `Tu taladro llegó a ${f.multiplier(at(outcome.multipliers, pick))} y tu objetivo era ${f.multiplier(target)}`,
    unconfirmed: "el mínimo de 1× y el tope de 2.000.000×",
    fields: { pick: "Taladro" },
    board: {
      name: (number: number) => `Taladro ${number}`,
      help: "Toca el taladro que elegiste y escribe tu objetivo. El juego podría colocarlos en otro orden.",
    },
  },
  {
    intro:
      "The seeds decide how deep each of the three drills goes. If yours reaches your target, you are paid that target.",
    rule: "One float per drill: the nearer to 1, the deeper it goes. The result runs from 1 to 2,000,000, cut to two decimals.",
    result: (outcome, f) => `The drills reach ${multipliersOf(outcome.multipliers, f)}`,
    story: ({ outcome, choices: { pick, target } }, f) =>
      `Your drill reached ${f.multiplier(at(outcome.multipliers, pick))} and your target was ${f.multiplier(target)}`,
    unconfirmed: "the floor of 1× and the cap of 2,000,000×",
    fields: { pick: "Drill" },
    board: {
      name: (number) => `Drill ${number}`,
      help: "Tap the drill you chose and type your target. The game might show them in another order.",
    },
  },
);
