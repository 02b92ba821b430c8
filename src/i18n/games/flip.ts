import { at } from "../../engine/lists.ts";
import { defineWords } from "./game-words.ts";
import { counted, firstFive } from "./shared/phrases.ts";

export const flipWords = defineWords(
  "flip",
  {
    intro:
      "Las semillas fijan todos los lanzamientos antes de que elijas. Cada acierto sube el premio; con un fallo lo pierdes.",
    rule: "Una fracción por lanzamiento: hasta 0,5 es cruz, y por encima es cara.",
    result: ({ flips }, f) => `Sale ${firstFive(flips, f)}`,
    story: ({ outcome, choices, settlement: { survived, fell } }, f) =>
      fell
        ? `En el lanzamiento ${survived + 1} dijiste ${f.term(at(choices.guesses, survived))} y salió ${f.term(at(outcome.flips, survived))}`
        : `Acertaste ${counted(survived, "lanzamiento", "lanzamientos")} y cobraste`,
    terms: { heads: "cara", tails: "cruz" },
    board: { question: (round: number) => `Lanzamiento ${round}: ¿qué dijiste?` },
  },
  {
    intro:
      "The seeds fix every flip before you call. Each right call raises the prize; a wrong one loses it.",
    rule: "One float per flip: up to 0.5 is tails, and anything higher is heads.",
    result: ({ flips }, f) => `It lands ${firstFive(flips, f)}`,
    story: ({ outcome, choices, settlement: { survived, fell } }, f) =>
      fell
        ? `On flip ${survived + 1} you called ${f.term(at(choices.guesses, survived))} and it landed ${f.term(at(outcome.flips, survived))}`
        : `You called ${counted(survived, "flip", "flips")} right and cashed out`,
    terms: { heads: "heads", tails: "tails" },
    board: { question: (round) => `Flip ${round}: what did you call?` },
  },
);
