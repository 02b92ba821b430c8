import { defineWords } from "./game-words.ts";

export const dartsWords = defineWords(
  "darts",
  {
    intro:
      "Las semillas deciden dónde se clava el dardo, y cobras lo que vale esa zona. La puntería no cuenta.",
    rule: "La primera fracción es el giro, en sentido horario desde arriba, y elige uno de 18 sectores. La segunda da el radio, y con él el anillo. El sector solo cuenta en el anillo de colores.",
    result: ({ zone, multiplier }, f) => `El dardo da en ${f.term(zone)} y paga ${f.multiplier(multiplier)}`,
    unconfirmed: "el borde exacto de cada anillo, medido sobre un dibujo",
    terms: {
      green: "verde",
      yellow: "amarillo",
      orange: "naranja",
      red: "rojo",
      dark: "gris oscuro",
      light: "gris claro",
    },
    doubts: {
      "dart-near-edge": {
        note: () =>
          "El dardo cae muy cerca del borde de un anillo. Esos bordes están medidos, no publicados, así que podría contar el anillo vecino.",
      },
    },
    board: { rotation: "Giro", distance: "Distancia (calculadora)", radius: "Radio" },
  },
  {
    intro:
      "The seeds decide where the dart lands, and you are paid what that zone is worth. Aim plays no part.",
    rule: "The first float is the rotation, clockwise from the top, and picks one of 18 wedges. The second gives the radius, and so the ring. The wedge counts only in the coloured ring.",
    result: ({ zone, multiplier }, f) => `The dart hits ${f.term(zone)} and pays ${f.multiplier(multiplier)}`,
    unconfirmed: "the exact edge of each ring, measured from a drawing",
    terms: {
      green: "green",
      yellow: "yellow",
      orange: "orange",
      red: "red",
      dark: "dark grey",
      light: "light grey",
    },
    doubts: {
      "dart-near-edge": {
        note: () =>
          "The dart lands very near the edge of a ring. The edges are measured, not published, so the next ring might count instead.",
      },
    },
    board: { rotation: "Rotation", distance: "Distance (calculator)", radius: "Radius" },
  },
);
