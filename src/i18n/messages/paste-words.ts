import { bilingual } from "../bilingual.ts";

export const pasteWords = bilingual(
  {
    label: "Pega los datos de la apuesta",
    help: "Un enlace, o todo el texto con las semillas",
    read: "Leer",
    lacking: (fields: string) => `Falta: ${fields}.`,
    onlyHash:
      "Pegaste el hash: para que Stake muestre la semilla, rota el par en «Imparcialidad» (Fairness) y abre otra vez la apuesta.",
    droppedHash:
      "El hash de antes no es de esta semilla, así que lo hemos quitado. Si era de esta apuesta, pégalo otra vez.",
    firstRound: "Había varias rondas: esta es la primera de la lista.",
    noGame: (game: string) => `No decía el juego. Este resultado solo vale si era ${game}.`,
    offline: "No se ha podido cargar esta parte de Cotejo. Revisa tu conexión y recarga la página.",
    /** Why a paste was not taken. */
    refusals: {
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
  },
  {
    label: "Paste the bet's data",
    help: "A link, or all the text with the seeds",
    read: "Read",
    lacking: (fields) => `Missing: ${fields}.`,
    onlyHash:
      "You pasted the hash: for Stake to show the seed, rotate the pair under “Fairness” and open the bet again.",
    droppedHash:
      "The earlier hash is not this seed's, so we took it out. If it was this bet's, paste it again.",
    firstRound: "There were several rounds: this is the first of the list.",
    noGame: (game) => `It did not name the game. This result holds only if it was ${game}.`,
    offline: "This part of Cotejo could not be loaded. Check your connection and reload the page.",
    refusals: {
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
  },
);
