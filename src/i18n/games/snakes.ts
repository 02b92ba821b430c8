import { defineWords } from "./game-words.ts";
import { counted } from "./shared/phrases.ts";

export const snakesWords = defineWords(
  "snakes",
  {
    intro:
      "Las semillas fijan cinco tiradas de dos dados. Cada una multiplica el premio por su casilla; con una serpiente lo pierdes.",
    rule: "Diez fracciones dan diez dados, que se agrupan en cinco tiradas. En cada tirada se vuelve a empezar desde la salida.",
    result: ({ totals }) => `Los dados suman ${totals.join(", ")}`,
    story: ({ settlement: { held, multiplier } }) =>
      multiplier === 0
        ? `La tirada ${held.length} cayó en una serpiente`
        : `Hiciste ${counted(held.length, "tirada", "tiradas")} sin serpiente y cobraste`,
    unconfirmed:
      "el tablero, cada dado por separado y que se pague la cifra exacta, y no la redondeada que muestra el juego",
    terms: { firstRoll: "primera tirada", laterRolls: "las demás" },
    board: {
      start: "Salida",
      snake: "serpiente",
      roll: (roll: number) => `Tirada ${roll}`,
      rolls: "Tiradas antes de cobrar",
      question: "¿Cuántas tiradas hiciste?",
      help: "Cada casilla multiplica lo acumulado, y una serpiente lo pierde.",
    },
  },
  {
    intro: "The seeds fix five rolls of two dice. Each multiplies the prize by its tile; a snake loses it.",
    rule: "Ten floats give ten dice, paired into five rolls. Each roll counts from the start again.",
    result: ({ totals }) => `The dice total ${totals.join(", ")}`,
    story: ({ settlement: { held, multiplier } }) =>
      multiplier === 0
        ? `Roll ${held.length} landed on a snake`
        : `You made ${counted(held.length, "roll", "rolls")} with no snake and cashed out`,
    unconfirmed:
      "the board, each single die, and that the exact figure is paid, not the rounded one on screen",
    terms: { firstRoll: "first roll", laterRolls: "later rolls" },
    board: {
      start: "Start",
      snake: "snake",
      roll: (roll) => `Roll ${roll}`,
      rolls: "Rolls before cashing out",
      question: "How many rolls did you make?",
      help: "Each tile multiplies the running total, and a snake loses it.",
    },
  },
);
