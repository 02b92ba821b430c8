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
    own: {
      title: "Verificar una ronda de Cerraduras",
      description:
        "Comprueba una ronda de Cerraduras, el juego de Cotejo con monedas virtuales. Con su regla, su RTP y su tabla de pagos.",
      where: [
        "Juega una ronda de Cerraduras.",
        "Al acabar, pulsa el botón de «Compruébalo tú»: trae aquí todos sus datos.",
      ],
    },
    fields: { exit: "Cerradura de salida" },
    terms: { open: "se abre", held: "resiste" },
  },
  {
    intro:
      "The seeds decide which locks open. You are paid if all of them open up to the exit that you chose.",
    rule: "One float per lock, which opens if the float is below its chance.",
    result: ({ multiplier }, f) =>
      multiplier > 0 ? `The exit is reached: pays ${f.multiplier(multiplier)}` : "A lock holds: pays nothing",
    own: {
      title: "Verify a round of Locks",
      description:
        "Check a round of Locks, Cotejo's game for virtual coins. With its rule, RTP and pay table.",
      where: [
        "Play a round of Locks.",
        "When it ends, press the button under “Check it yourself”: it brings all its data here.",
      ],
    },
    fields: { exit: "Exit lock" },
    terms: { open: "opens", held: "holds" },
  },
);
