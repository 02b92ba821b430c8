import { defineWords } from "./game-words.ts";
import { roundWords } from "./shared/round-words.ts";

const shared = roundWords(2);

export const slideWords = defineWords(
  "slide",
  {
    ...shared.es,
  },
  {
    ...shared.en,
  },
);
