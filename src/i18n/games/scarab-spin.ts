import { defineWords } from "./game-words.ts";
import { REELS_WORDS } from "./shared/reels-words.ts";

export const scarabSpinWords = defineWords(
  "scarab-spin",
  {
    ...REELS_WORDS.es,
  },
  {
    ...REELS_WORDS.en,
  },
);
