import { bilingual } from "../bilingual.ts";

/** Why a paste was not taken. */
export const refusalWords = bilingual(
  {
    nothing: (_: string) =>
      "No hemos encontrado semillas en ese texto. Cópialas una a una en los campos de abajo.",
    "no-seeds": () =>
      "Ese enlace no lleva las semillas. Abre la apuesta en Stake, despliega «Provably Fair» y copia el texto.",
    "other-casino": (site: string) =>
      `Eso parece de ${site}, y Cotejo solo conoce las reglas de Stake. Con las de otro casino, el resultado sería falso. Si la apuesta es de Stake, pega solo sus semillas.`,
    "unknown-game": (name: string) =>
      `«${name}» no es uno de los juegos originales de Stake que Cotejo puede comprobar.`,
    "which-game": (game: string) =>
      `Ese texto no dice el juego, y sus opciones no son las de ${game}. Elige el juego y pégalo otra vez.`,
    unrelated: () =>
      "Hay varias cadenas de 64 caracteres y ninguna es el hash de otra, así que no sabemos cuál es la semilla. Pégalas en sus campos.",
    "many-bets": () => "Ahí hay varias apuestas. Pega solo una, o lleva el archivo a «Mi historial».",
    "too-long": (limit: string) =>
      `El texto pasa de ${limit} caracteres. Si es un archivo de apuestas, llévalo a «Mi historial».`,
  },
  {
    nothing: () => "We found no seeds in that text. Copy them one by one into the fields below.",
    "no-seeds": () =>
      "That link carries no seeds. Open the bet on Stake, unfold “Provably Fair” and copy the text.",
    "other-casino": (site: string) =>
      `That seems to be from ${site}, and Cotejo knows only Stake's rules. For another casino, the result would be false. If the bet is Stake's, paste its seeds alone.`,
    "unknown-game": (name: string) => `“${name}” is not one of the Stake Originals that Cotejo can check.`,
    "which-game": (game: string) =>
      `That text names no game, and its options are not those of ${game}. Choose the game and paste it again.`,
    unrelated: () =>
      "There are several strings of 64 characters and none is the hash of another, so we cannot tell which is the seed. Paste them into their fields.",
    "many-bets": () => "That holds several bets. Paste just one, or take the file to “My history”.",
    "too-long": (limit: string) =>
      `The text is over ${limit} characters. If it is a bet archive, take it to “My history”.`,
  },
);
