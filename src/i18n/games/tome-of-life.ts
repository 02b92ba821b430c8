import { defineWords } from "./game-words.ts";
import { REELS_WORDS } from "./shared/reels-words.ts";

export const tomeOfLifeWords = defineWords(
  "tome-of-life",
  {
    ...REELS_WORDS.es,
    unconfirmed:
      "cómo empieza un bono comprado, el tope de 180 giros gratis y qué pagan cinco comodines en uno de ellos",
    fields: { ...REELS_WORDS.es.fields, bought: "Bono comprado" },
    doubts: {
      ...REELS_WORDS.es.doubts,
      "bought-bonus": {
        note: () =>
          "Que un bono comprado empiece en la primera fracción solo lo respalda una fuente de terceros.",
        reason: "No están confirmados los giros de un bono comprado",
      },
    },
  },
  {
    ...REELS_WORDS.en,
    unconfirmed: "how a bought bonus starts, the cap of 180 free spins, and what five wilds pay in one",
    fields: { ...REELS_WORDS.en.fields, bought: "Bonus bought" },
    doubts: {
      ...REELS_WORDS.en.doubts,
      "bought-bonus": {
        note: () => "That a bought bonus starts from the first float rests on one third-party source.",
        reason: "A bought bonus's spins are unconfirmed",
      },
    },
  },
);
