import { bilingual } from "../../bilingual.ts";
import type { SharedWording } from "../game-words.ts";
import { slotEn, slotEs } from "./slot-words.ts";

export const REELS_WORDS = bilingual<SharedWording<"scarab-spin" | "tome-of-life">>(
  {
    intro:
      "Las semillas deciden dónde se detiene cada rodillo, también en los giros gratis. Pagan los símbolos iguales seguidos en una línea, desde la izquierda.",
    unconfirmed: "el tope de 180 giros gratis y qué pagan cinco comodines en uno de ellos",
    fields: { lines: "Líneas" },
    terms: {
      regular: "giro normal",
      bonus: "giro gratis",
      wild: "comodín",
      scatter: "scatter",
      one: "figura 1",
      two: "figura 2",
      three: "figura 3",
      four: "figura 4",
      five: "figura 5",
      ace: "A",
      king: "K",
      queen: "Q",
      jack: "J",
      ten: "10",
      nine: "9",
    },
    doubts: {
      "five-wilds": {
        note: () =>
          "Hay cinco comodines en un giro gratis. Las reglas dicen que no se triplican, pero el RTP publicado sugiere que sí.",
      },
    },
    result: slotEs,
    rule: "Cada giro usa cinco fracciones, una por rodillo, que fijan dónde se detiene; se ven esa posición y sus dos vecinas. Tres scatters dan 15 giros gratis, hasta 180, con las fracciones siguientes.",
    rtp: "Incluye los giros gratis. Es un cálculo exacto, sin compra de bono y sin triplicar los cinco comodines. Stake publica 97,84 %.",
  },
  {
    intro:
      "The seeds decide where each reel stops, in free spins too. Matching symbols in a row on a line pay, from the left.",
    unconfirmed: "the cap of 180 free spins, and what five wilds pay in one",
    fields: { lines: "Lines" },
    terms: {
      regular: "paid spin",
      bonus: "free spin",
      wild: "wild",
      scatter: "scatter",
      one: "picture 1",
      two: "picture 2",
      three: "picture 3",
      four: "picture 4",
      five: "picture 5",
      ace: "A",
      king: "K",
      queen: "Q",
      jack: "J",
      ten: "10",
      nine: "9",
    },
    doubts: {
      "five-wilds": {
        note: () =>
          "A free spin has five wilds. The rules say that they are not tripled, but the published RTP suggests that they are.",
      },
    },
    result: slotEn,
    rule: "Each spin takes five floats, one per reel, which set where it stops; that position and its two neighbours are shown. Three scatters award 15 free spins, up to 180, on the floats that follow.",
    rtp: "It includes the free spins. It is exact, with no bonus bought and five wilds not tripled. Stake publishes 97.84%.",
  },
);
