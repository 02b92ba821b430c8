import { defineWords } from "./game-words.ts";
import { slotEn, slotEs } from "./shared/slot-words.ts";

export const blueSamuraiWords = defineWords(
  "blue-samurai",
  {
    intro:
      "Las semillas eligen el símbolo de cada casilla, también en los giros gratis y los especiales. Pagan los símbolos iguales seguidos en una línea.",
    rule: "Cada casilla, rodillo a rodillo, usa una fracción para elegir entre mil opciones repartidas según el peso de cada símbolo. Tres scatters dan 10 giros gratis; un rodillo exterior lleno de samuráis da 5 giros especiales de 12 casillas.",
    result: slotEs,
    rtp: "Incluye los giros gratis y los especiales. Es un cálculo exacto con premios de terceros. Stake publica 96,70 %, y no sabemos a qué se debe la diferencia.",
    unconfirmed: "qué dan los scatters de un giro especial, y qué pasa si un giro activa los dos bonos",
    terms: {
      s1: "abanico",
      s2: "hexágono",
      s3: "gota",
      s4: "triángulo",
      s5: "círculo",
      s6: "luna",
      s7: "gema",
      s8: "cuadrado",
      s9: "rombo",
      regular: "giro normal",
      bonus: "giro gratis",
      special: "giro especial",
      locked: "casilla fija: se descarta",
      scatter: "scatter",
      samurai: "samurái",
    },
    doubts: {
      "samurai-special-scatters": {
        note: () =>
          "Un giro especial muestra tres scatters o más. Entendemos que ahí no dan giros gratis, pero las fuentes discrepan.",
      },
      "samurai-double-trigger": {
        note: () =>
          "Un mismo giro activa el bono y los giros especiales. Jugamos ambos, primero los especiales, pero las fuentes discrepan.",
      },
    },
    board: { special: (count: number) => `Activa ${count} giros especiales`, samurai: "Samuráis fijos" },
  },
  {
    intro:
      "The seeds pick each cell's symbol, in free and special spins too. Matching symbols in a row on a line pay.",
    rule: "Each cell, reel by reel, uses one float to pick among a thousand tickets shared out by each symbol's weight. Three scatters award 10 free spins; an outer reel full of samurai starts 5 special spins of 12 cells.",
    result: slotEn,
    rtp: "It includes the free and special spins. It is exact, on third-party prizes. Stake publishes 96.70%, and we do not know why they differ.",
    unconfirmed: "what scatters give in a special spin, and what happens when one spin triggers both bonuses",
    terms: {
      s1: "fan",
      s2: "hexagon",
      s3: "drop",
      s4: "triangle",
      s5: "circle",
      s6: "moon",
      s7: "gem",
      s8: "square",
      s9: "rhombus",
      regular: "paid spin",
      bonus: "free spin",
      special: "special spin",
      locked: "locked cell: discarded",
      scatter: "scatter",
      samurai: "samurai",
    },
    doubts: {
      "samurai-special-scatters": {
        note: () =>
          "A special spin shows three or more scatters. We take it that they award nothing there, but sources disagree.",
      },
      "samurai-double-trigger": {
        note: () =>
          "One spin triggers both the bonus and the special. We play both, the special first, but sources disagree.",
      },
    },
    board: { special: (count) => `Starts ${count} special spins`, samurai: "Locked samurai" },
  },
);
