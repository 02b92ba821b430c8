import { at } from "../../engine/lists.ts";
import { defineWords } from "./game-words.ts";

export const barsWords = defineWords(
  "bars",
  {
    intro:
      "Las semillas ponen un premio en cada una de las 30 casillas, y cobras la suma de las que elegiste.",
    rule: "Cada una de 30 fracciones busca su fila en la tabla de la dificultad. El premio se divide entre las casillas elegidas y se muestra cortado a dos decimales.",
    result: (outcome, f) =>
      `La mejor de las 30 casillas vale ${f.multiplier(Math.max(...outcome.multipliers))}`,
    story: ({ outcome, choices: { picks } }, f) =>
      `${picks.length === 1 ? "Tu casilla muestra" : "Tus casillas muestran"} ${f.list(picks.map((tile) => f.multiplier(at(outcome.multipliers, tile))))}`,
    rtp: "Si se paga el valor sin cortar.",
    unconfirmed: "que se pague la suma de las casillas, sin cortar",
    fields: { tiles: "Casillas elegidas" },
    doubts: {
      "bars-cut": {
        note: (ours, other) =>
          `Hay casillas con el valor cortado: por ejemplo, se muestra ${ours} y vale ${other}. No está confirmado cuál de los dos se paga.`,
      },
    },
    board: {
      help: (tiles: number) =>
        `Toca ${tiles === 1 ? "la casilla" : `las ${tiles} casillas`} que elegiste. El juego podría colocarlas de otro modo.`,
    },
  },
  {
    intro:
      "The seeds put a prize on each of the 30 tiles, and you are paid the sum of those that you picked.",
    rule: "Each of 30 floats finds its row in the difficulty's table. The prize is divided by the number of tiles picked, and shown cut to two decimals.",
    result: (outcome, f) =>
      `The best of the 30 tiles is worth ${f.multiplier(Math.max(...outcome.multipliers))}`,
    story: ({ outcome, choices: { picks } }, f) =>
      `${picks.length === 1 ? "Your tile shows" : "Your tiles show"} ${f.list(picks.map((tile) => f.multiplier(at(outcome.multipliers, tile))))}`,
    rtp: "If the uncut value is what is paid.",
    unconfirmed: "that the tiles' sum is paid, uncut",
    fields: { tiles: "Tiles picked" },
    doubts: {
      "bars-cut": {
        note: (ours, other) =>
          `Some tiles show a cut value: one shows ${ours} and is worth ${other}. Which of the two is paid is unconfirmed.`,
      },
    },
    board: {
      help: (tiles) =>
        `Tap the ${tiles === 1 ? "tile" : `${tiles} tiles`} you picked. The game might lay them out differently.`,
    },
  },
);
