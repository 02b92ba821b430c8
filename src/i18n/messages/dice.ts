/** Apart from the other games' words, because Dice alone is in the first load. */
import type { OutcomeOf } from "../../engine/games/registry.ts";
import type { GameWords, Played, Story } from "../game-words.ts";

export const DICE_WORDS: GameWords<OutcomeOf<"dice">> = {
  es: {
    result: ({ roll }, f) => `Tirada de ${f.cents(roll)}`,
    rule: "Una fracción elige una de las 10.001 tiradas posibles, de 0,00 a 100,00. Los decimales se cortan, no se redondean.",
  },
  en: {
    result: ({ roll }, f) => `A roll of ${f.cents(roll)}`,
    rule: "One float picks one of the 10,001 possible rolls, from 0.00 to 100.00. It is cut, not rounded.",
  },
};

export const DICE_STORY: Story<Played<"dice">> = {
  es: ({ outcome, choices }, f) =>
    `Salió ${f.cents(outcome.roll)} y ganabas ${f.term(choices.condition)} de ${f.cents(choices.target)}`,
  en: ({ outcome, choices }, f) =>
    `The roll was ${f.cents(outcome.roll)} and you needed ${f.term(choices.condition)} ${f.cents(choices.target)}`,
};
