import { defineWords } from "./game-words.ts";
import { counted, inOrder } from "./shared/phrases.ts";

export const minesWords = defineWords(
  "mines",
  {
    intro:
      "Las semillas colocan las minas antes de tu primer toque, y no se mueven. Cada casilla segura sube el premio; con una mina lo pierdes.",
    rule: "Una fracción por mina saca una casilla de la lista del 0 al 24. Cada una sale de la lista, y las demás conservan su orden.",
    result: ({ mines }) =>
      `${mines.length === 1 ? "Mina en la casilla" : "Minas en las casillas"} ${inOrder(mines)}`,
    story: ({ choices, settlement: { survived, fell } }) =>
      fell
        ? `Abriste la casilla ${choices.picks[survived]}, que tenía una mina`
        : `Abriste ${counted(survived, "casilla", "casillas")} sin mina y cobraste`,
    fields: { mines: "Minas" },
    board: {
      help: "Toca las casillas que abriste. Van de 0 a 24, como en la calculadora de Stake.",
      mine: "mina",
      gem: "gema",
    },
  },
  {
    intro:
      "The seeds lay the mines before your first tap, and they do not move. Each safe tile raises the prize; a mine loses it.",
    rule: "One float per mine takes a tile from the list 0 to 24. Each leaves the list, and the rest keep their order.",
    result: ({ mines }) => `${mines.length === 1 ? "A mine on tile" : "Mines on tiles"} ${inOrder(mines)}`,
    story: ({ choices, settlement: { survived, fell } }) =>
      fell
        ? `You opened tile ${choices.picks[survived]}, which held a mine`
        : `You opened ${counted(survived, "safe tile", "safe tiles")} and cashed out`,
    fields: { mines: "Mines" },
    board: {
      help: "Tap the tiles you opened. They run from 0 to 24, as in Stake's calculator.",
      mine: "mine",
      gem: "gem",
    },
  },
);
