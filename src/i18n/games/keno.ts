import { defineWords } from "./game-words.ts";
import { counted, inOrder } from "./shared/phrases.ts";

export const kenoWords = defineWords(
  "keno",
  {
    intro:
      "Las semillas sacan diez números de 40, marques los que marques. El premio depende de cuántos marcaste, cuántos aciertas y el riesgo.",
    rule: "Diez fracciones sacan diez números de la lista del 1 al 40. Cada uno sale de la lista, y los demás conservan su orden.",
    result: ({ hits }) => `Salen ${inOrder(hits)}`,
    story: ({ choices, settlement }, f) =>
      `Acertaste ${settlement.caught} de ${counted(choices.picks.length, "número", "números")}, con riesgo ${f.term(choices.risk)}`,
    terms: { classic: "clásico" },
    board: { help: (most: number) => `Toca los números que elegiste, hasta ${most}.`, drawn: "salió" },
  },
  {
    intro:
      "The seeds draw ten numbers of 40, whichever you mark. The prize depends on how many you marked, how many hit, and the risk.",
    rule: "Ten floats take ten numbers from the list 1 to 40. Each leaves the list, and the rest keep their order.",
    result: ({ hits }) => `The draw is ${inOrder(hits)}`,
    story: ({ choices, settlement }, f) =>
      `You hit ${settlement.caught} of ${counted(choices.picks.length, "number", "numbers")}, at ${f.term(choices.risk)} risk`,
    terms: { classic: "classic" },
    board: { help: (most) => `Tap the numbers you picked, up to ${most}.`, drawn: "drawn" },
  },
);
