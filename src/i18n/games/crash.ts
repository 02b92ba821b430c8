import { defineWords } from "./game-words.ts";
import { roundWords } from "./shared/round-words.ts";

const shared = roundWords(1);

export const crashWords = defineWords(
  "crash",
  {
    ...shared.es,
  },
  {
    ...shared.en,
  },
);
