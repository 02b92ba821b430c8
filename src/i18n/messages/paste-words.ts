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
  },
);
