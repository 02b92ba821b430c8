import { bilingual } from "../bilingual.ts";

/** Why a paste was not taken. */
export const refusalWords = bilingual(
  {
    nothing: (_: string) =>
      "No hemos encontrado semillas en ese texto. Cópialas una a una en los campos de abajo.",
    "no-seeds": () =>
      "Ese enlace no lleva las semillas. Abre la apuesta en Stake, despliega «Provably Fair» y copia el texto.",
    "unknown-game": (name: string) =>
      `«${name}» no es uno de los juegos originales de Stake que Cotejo puede comprobar.`,
    "broken-record": () =>
      "Eso parece el registro de una apuesta, pero está cortado. Cópialo entero, de la primera llave a la última.",
    "many-bets": () => "Ahí hay varias apuestas. Pega solo una, o lleva el archivo a «Mi historial».",
    "too-long": (limit: string) =>
      `El texto pasa de ${limit} caracteres. Si es un archivo de apuestas, llévalo a «Mi historial».`,
  },
  {
    nothing: () => "We found no seeds in that text. Copy them one by one into the fields below.",
    "no-seeds": () =>
      "That link carries no seeds. Open the bet on Stake, unfold “Provably Fair” and copy the text.",
    "unknown-game": (name: string) => `“${name}” is not one of the Stake Originals that Cotejo can check.`,
    "broken-record": () =>
      "That looks like a bet's record, but it is cut. Copy it whole, from its first brace to its last.",
    "many-bets": () => "That holds several bets. Paste just one, or take the file to “My history”.",
    "too-long": (limit: string) =>
      `The text is over ${limit} characters. If it is a bet archive, take it to “My history”.`,
  },
);
