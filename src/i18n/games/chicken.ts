import { defineWords } from "./game-words.ts";
import { hazardRunWords } from "./shared/hazard-run-words.ts";

const shared = hazardRunWords(20);

export const chickenWords = defineWords(
  "chicken",
  {
    ...shared.es,
  },
  {
    ...shared.en,
  },
);
