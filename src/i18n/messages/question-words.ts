import { bilingual } from "../bilingual.ts";

/** What the verifier asks when a paste is not certain. */
export const questionWords = bilingual(
  {
    title: "Antes de darte el resultado",
    ask: {
      game: "¿Qué juego era?",
      server: "¿Cuál es la semilla del servidor?",
      commitment: "¿Cuál es el hash de esa misma apuesta?",
      client: "¿Cuál es tu semilla del cliente, exactamente?",
      nonce: "¿Cuál es el nonce (el número de la apuesta)?",
      hash: "¿Cuál es el hash de tu ronda?",
      salt: "¿Cuál es la sal (seed) de la ronda?",
    },
    commitmentHelp:
      "Fíjate de dónde lo copiaste: al rotar las semillas, Stake enseña también el hash del par nuevo.",
    askSetting: (name: string) => `¿Qué elegiste en «${name}»?`,
    askCode: "¿Qué es este código?",
    codeHelp: "Si aún no has rotado el par de semillas, Stake solo te enseña el hash.",
    codeIs: {
      server: "La semilla del servidor, ya revelada",
      commitment: "El hash de la semilla del servidor",
      round: (game: string) => `El hash de una ronda de ${game}`,
    },
    otherGame: "Otro juego",
    otherValue: "Otro valor",
    none: "No está aquí",
    proposed: "¿Son estos los datos de tu apuesta en Stake?",
    yes: "Sí, son correctos",
    change: "Cambiar",
  },
  {
    title: "Before we give you the result",
    ask: {
      game: "Which game was it?",
      server: "Which is the server seed?",
      commitment: "Which is the hash of that same bet?",
      client: "Which is your client seed, exactly?",
      nonce: "Which is the nonce (the bet's number)?",
      hash: "Which is your round's hash?",
      salt: "Which is the round's salt (seed)?",
    },
    commitmentHelp:
      "Check where you copied it from: after you rotate your seeds, Stake also shows the new pair's hash.",
    askSetting: (name) => `What did you choose for “${name}”?`,
    askCode: "What is this code?",
    codeHelp: "Until you rotate the seed pair, Stake shows you only the hash.",
    codeIs: {
      server: "The server seed, already revealed",
      commitment: "The hash of the server seed",
      round: (game) => `The hash of a ${game} round`,
    },
    otherGame: "Another game",
    otherValue: "Another value",
    none: "It is not here",
    proposed: "Are these the details of your bet on Stake?",
    yes: "Yes, they are right",
    change: "Change",
  },
);
