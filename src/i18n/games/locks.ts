import { defineWords } from "./game-words.ts";

export const locksWords = defineWords(
  "locks",
  {
    intro:
      "Las semillas deciden qué cerraduras se abren. Cobras si se abren todas hasta la salida que elegiste.",
    rule: "Una fracción por cerradura, que se abre si la fracción es menor que su probabilidad.",
    result: ({ multiplier }, f) =>
      multiplier > 0
        ? `Se llega a la salida: paga ${f.multiplier(multiplier)}`
        : "Una cerradura resiste: no paga",
    fields: { exit: "Cerradura de salida" },
    terms: { open: "se abre", held: "resiste" },
  },
  {
    intro:
      "The seeds decide which locks open. You are paid if all of them open up to the exit that you chose.",
    rule: "One float per lock, which opens if the float is below its chance.",
    result: ({ multiplier }, f) =>
      multiplier > 0 ? `The exit is reached: pays ${f.multiplier(multiplier)}` : "A lock holds: pays nothing",
    fields: { exit: "Exit lock" },
    terms: { open: "opens", held: "holds" },
  },
);
