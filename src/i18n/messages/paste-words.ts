import { bilingual } from "../bilingual.ts";

export const pasteWords = bilingual(
  {
    label: "Pega aquí lo que hayas copiado",
    help: "Un enlace, o todo el texto con las semillas",
    read: "Leer",
    understood: (fields: string) => `Leído: ${fields}.`,
    lacking: (fields: string) => `Falta: ${fields}.`,
    onlyHash:
      "Pegaste el hash: para que Stake muestre la semilla, rota el par en «Imparcialidad» (Fairness) y abre otra vez la apuesta.",
    droppedHash:
      "El hash de antes no es de esta semilla, así que lo hemos quitado. Si era de esta apuesta, pégalo otra vez.",
    firstRound: "Había varias rondas: esta es la primera de la lista.",
    noGame: (game: string) => `No decía el juego: cámbialo si no era ${game}.`,
    refusals: {
      nothing: (_: string) =>
        "No hemos encontrado semillas en ese texto. Cópialas una a una en los campos de abajo.",
      "no-seeds": () =>
        "Ese enlace no lleva las semillas. Abre la apuesta en Stake, despliega «Provably Fair» y copia el texto.",
      "other-casino": (site: string) =>
        `Ese enlace es de ${site}, y Cotejo solo conoce las reglas de Stake. Con las de otro casino, el resultado sería falso. Si la apuesta es de Stake, pega sus semillas sin el enlace.`,
      "unknown-game": (name: string) =>
        `«${name}» no es uno de los juegos originales de Stake que Cotejo puede comprobar.`,
      "which-game": (game: string) =>
        `Ese texto no dice el juego, y sus opciones no son las de ${game}. Elige el juego y pégalo otra vez.`,
      unrelated: () =>
        "Hay varias cadenas de 64 caracteres y ninguna es el hash de otra, así que no sabemos cuál es la semilla. Pégalas en sus campos.",
      "many-bets": () => "Ahí hay varias apuestas. Pega solo una, o lleva el archivo a Auditoría.",
      "too-long": (limit: string) =>
        `El texto pasa de ${limit} caracteres. Si es un archivo de apuestas, llévalo a Auditoría.`,
      offline: () => "No se ha podido cargar esta parte de Cotejo. Revisa tu conexión y recarga la página.",
    },
  },
  {
    label: "Paste whatever you copied",
    help: "A link, or all the text with the seeds",
    read: "Read",
    understood: (fields) => `Read: ${fields}.`,
    lacking: (fields) => `Missing: ${fields}.`,
    onlyHash:
      "You pasted the hash: for Stake to show the seed, rotate the pair under “Fairness” and open the bet again.",
    droppedHash:
      "The earlier hash is not this seed's, so we took it out. If it was this bet's, paste it again.",
    firstRound: "There were several rounds: this is the first of the list.",
    noGame: (game) => `It did not name the game: change it if it was not ${game}.`,
    refusals: {
      nothing: () => "We found no seeds in that text. Copy them one by one into the fields below.",
      "no-seeds": () =>
        "That link carries no seeds. Open the bet on Stake, unfold “Provably Fair” and copy the text.",
      "other-casino": (site: string) =>
        `That link is from ${site}, and Cotejo knows only Stake's rules. For another casino, the result would be false. If the bet is Stake's, paste its seeds without the link.`,
      "unknown-game": (name: string) => `“${name}” is not one of the Stake Originals that Cotejo can check.`,
      "which-game": (game: string) =>
        `That text names no game, and its options are not those of ${game}. Choose the game and paste it again.`,
      unrelated: () =>
        "There are several strings of 64 characters and none is the hash of another, so we cannot tell which is the seed. Paste them into their fields.",
      "many-bets": () => "That holds several bets. Paste just one, or take the file to the Audit.",
      "too-long": (limit: string) =>
        `The text is over ${limit} characters. If it is a bet archive, take it to the Audit.`,
      offline: () => "This part of Cotejo could not be loaded. Check your connection and reload the page.",
    },
  },
);
