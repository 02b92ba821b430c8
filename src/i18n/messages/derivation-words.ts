import { bilingual } from "../bilingual.ts";

export const derivationWords = bilingual(
  {
    seeds:
      "Las semillas se mezclan con HMAC-SHA256, tratadas como texto. Cada bloque da 32 bytes; cada cuatro forman un número que, dividido entre 2³², es una fracción entre 0 y 1.",
    round:
      "El hash y la sal se mezclan con HMAC-SHA256, tratados como texto. Cada cuatro bytes forman un número.",
    key: "Clave",
    message: "Mensaje",
    bytes: (first: number, last: number) => `Bytes ${first} a ${last}`,
    position: (position: number) => `posición ${position}`,
    positionLeft: (position: number) => `posición ${position} de lo que queda`,
    parts: { round: "Ronda", level: "Nivel", spin: "Giro" },
    conclusion: "En conjunto",
    notation: "⌊ ⌋ significa quitar los decimales. Las posiciones se cuentan desde 0.",
  },
  {
    seeds:
      "The seeds are mixed with HMAC-SHA256, as text. Each block gives 32 bytes; every four make a number which, divided by 2³², is a float between 0 and 1.",
    round: "The hash and the salt are mixed with HMAC-SHA256, as text. Every four bytes make a number.",
    key: "Key",
    message: "Message",
    bytes: (first, last) => `Bytes ${first} to ${last}`,
    position: (position) => `position ${position}`,
    positionLeft: (position) => `position ${position} of what is left`,
    parts: { round: "Round", level: "Level", spin: "Spin" },
    conclusion: "Altogether",
    notation: "⌊ ⌋ means dropping the decimals. Positions count from 0.",
  },
);
