import { bilingual } from "../bilingual.ts";

export const chainWords = bilingual(
  {
    running: "Buscando esta ronda en la cadena publicada…",
    stopped: "No se ha terminado de recorrer la cadena",
    steps: (steps: string) => `${steps} pasos recorridos`,
    found: (round: string, game: string, site: string) =>
      `Es la ronda ${round} de la cadena de ${game} de ${site}`,
    foundHelp:
      "Este hash conduce al que Stake publicó al estrenar la cadena, así que la ronda estaba fijada desde entonces.",
    terminating: "Es el hash publicado de la cadena, no una ronda que se haya jugado.",
    otherGame: (game: string) =>
      `Esa cadena es de ${game}, que usa otra fórmula: el resultado de abajo no es el de esa ronda.`,
    otherSalt: "La sal no es la de esa cadena: el resultado de abajo no es el de esa ronda.",
    astray: (round: string) => `El hash es el de la ronda ${round}, pero algo más no encaja`,
    repair: "Usar el juego y la sal de la cadena",
    unconfirmed: "No hemos podido contrastar la sal de esta cadena con ninguna ronda real.",
    evidence: "Compruébalo por tu cuenta",
    announcement: "El anuncio de la cadena",
    block: (block: string) => `El bloque ${block} de Bitcoin`,
    lookUp:
      "El anuncio debe contener el hash final, y el hash del bloque debe ser la sal. Cotejo no consulta ninguno de los dos.",
    terminatingHash: "Hash final publicado",
    salt: "Sal de la cadena",
    byCheckpoint: (round: string) =>
      `Para ir más rápido, hemos parado en un punto de control incluido en Cotejo (ronda ${round}).`,
    fullWalk: "Recorrer la cadena entera",
    walkedInFull: (steps: string) => `Recorrida entera: ${steps} pasos hasta el hash publicado.`,
    unknown: "Este hash no está en ninguna cadena que conozcamos",
    unknownHelp:
      "No es una acusación. Puede estar mal copiado, o ser de una cadena más nueva o retirada. El multiplicador está recalculado, pero no podemos probar que estuviera fijado de antemano.",
    noChain: "No conocemos ninguna cadena de este juego",
    noChainHelp:
      "El resultado está recalculado, pero no podemos probar que estuviera fijado de antemano. No es una acusación.",
    earlier: "Rondas anteriores",
    earlierHelp: "Cada hash da el de la ronda anterior. Compáralas con el historial del juego.",
    round: "Ronda",
    multiplier: "Multiplicador",
    hash: "Hash",
  },
  {
    running: "Looking for this round in the published chain…",
    stopped: "The chain has not been walked to the end",
    steps: (steps) => `${steps} steps taken`,
    found: (round, game, site) => `This is round ${round} of ${site}'s ${game} chain`,
    foundHelp:
      "This hash leads to the one that Stake published when the chain began, so the round has been fixed since then.",
    terminating: "This is the chain's published hash, not a round that was played.",
    otherGame: (game) =>
      `That chain belongs to ${game}, which uses another formula: the result below is not that round's.`,
    otherSalt: "The salt is not that chain's: the result below is not that round's.",
    astray: (round) => `The hash is that of round ${round}, but something else does not fit`,
    repair: "Use the chain's game and salt",
    unconfirmed: "We have not been able to check this chain's salt against any real round.",
    evidence: "Check it for yourself",
    announcement: "The chain's announcement",
    block: (block) => `Bitcoin block ${block}`,
    lookUp:
      "The announcement should hold the terminating hash, and the block's hash should be the salt. Cotejo looks up neither.",
    terminatingHash: "Published terminating hash",
    salt: "The chain's salt",
    byCheckpoint: (round) =>
      `To be quick, we stopped at a checkpoint that ships with Cotejo (round ${round}).`,
    fullWalk: "Walk the whole chain",
    walkedInFull: (steps) => `Walked in full: ${steps} steps to the published hash.`,
    unknown: "This hash is not in a chain that we know",
    unknownHelp:
      "That is not an accusation. It may be miscopied, or from a newer or retired chain. The multiplier is recomputed, but we cannot prove that it was fixed in advance.",
    noChain: "We know of no chain for this game",
    noChainHelp:
      "The result is recomputed, but we cannot prove that it was fixed in advance. That is not an accusation.",
    earlier: "Earlier rounds",
    earlierHelp: "Each hash gives that of the round before. Compare them with the game's history.",
    round: "Round",
    multiplier: "Multiplier",
    hash: "Hash",
  },
);
