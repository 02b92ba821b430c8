import { defineWords } from "./game-words.ts";
import { hazardRunWords } from "./shared/hazard-run-words.ts";

const shared = hazardRunWords(25);

export const pumpWords = defineWords(
  "pump",
  {
    ...shared.es,
    doubts: {
      ...shared.es.doubts,
      "pump-rounding": {
        note: (ours, other) =>
          `En este paso el juego muestra ${ours} y la calculadora de Stake, ${other}. Es solo un redondeo.`,
      },
    },
  },
  {
    ...shared.en,
    doubts: {
      ...shared.en.doubts,
      "pump-rounding": {
        note: (ours, other) =>
          `At this step the game shows ${ours} and Stake's calculator ${other}. It is only rounding.`,
      },
    },
  },
);
