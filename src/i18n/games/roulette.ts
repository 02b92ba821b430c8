import { POCKETS } from "../../engine/games/chips/roulette.ts";
import { defineWords } from "./game-words.ts";
import { chipsEn, chipsEs } from "./shared/chip-words.ts";

export const rouletteWords = defineWords(
  "roulette",
  {
    intro:
      "Las semillas eligen el número, pongas donde pongas las fichas. Cada ficha que lo cubre cobra su premio.",
    rule: "Una fracción elige un número del 0 al 36. Es el número en sí, no su lugar en la rueda.",
    result: ({ pocket }) => `La bola cae en el ${pocket}`,
    story: ({ outcome, ...bet }, f) => `La bola cayó en el ${outcome.pocket}, y ${chipsEs(bet, f)}`,
    terms: {
      ...Object.fromEntries(POCKETS.map((pocket) => [`number${pocket}`, `pleno al ${pocket}`])),
      red: "rojo",
      black: "negro",
      green: "verde",
      colorRed: "rojo",
      colorBlack: "negro",
      parityEven: "par",
      parityOdd: "impar",
      range0118: "1 a 18",
      range1936: "19 a 36",
      range0112: "1 a 12",
      range1324: "13 a 24",
      range2536: "25 a 36",
      row1: "columna del 1",
      row2: "columna del 2",
      row3: "columna del 3",
    },
  },
  {
    intro: "The seeds pick the number, wherever you put your chips. Each chip that covers it wins its prize.",
    rule: "One float picks a number from 0 to 36. It is the number itself, not its place on the wheel.",
    result: ({ pocket }) => `The ball lands on ${pocket}`,
    story: ({ outcome, ...bet }, f) => `The ball landed on ${outcome.pocket}, and ${chipsEn(bet, f)}`,
    terms: {
      ...Object.fromEntries(POCKETS.map((pocket) => [`number${pocket}`, `straight on ${pocket}`])),
      red: "red",
      black: "black",
      green: "green",
      colorRed: "red",
      colorBlack: "black",
      parityEven: "even",
      parityOdd: "odd",
      range0118: "1 to 18",
      range1936: "19 to 36",
      range0112: "1 to 12",
      range1324: "13 to 24",
      range2536: "25 to 36",
      row1: "column of 1",
      row2: "column of 2",
      row3: "column of 3",
    },
  },
);
