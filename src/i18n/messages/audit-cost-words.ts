import type { LeftOut } from "../../engine/audit/figures/cost.ts";
import { bilingual } from "../bilingual.ts";

/** "What did it cost?" */
export const costWords = bilingual(
  {
    question: "¿Cuánto me costó?",
    title: "Adónde fue el dinero",
    down: (net: string) => `Perdiste ${net}`,
    up: (net: string) => `Acabaste con ${net} a favor`,
    even: "Ni ganaste ni perdiste",
    inBets: (bets: string) => `Apuestas: ${bets}`,
    inSomeBets: (bets: string, all: string) => `Apuestas que cuentan en dólares: ${bets} de ${all}`,
    staked: (staked: string) => `Sumando todas tus apuestas, jugaste ${staked}.`,
    edgeCost: (edge: string) => `La ventaja de la casa te costó ${edge}.`,
    edgeAndMistakes: (edge: string, mistakes: string) =>
      `La ventaja de la casa te costó ${edge}, y los errores de juego, ${mistakes}.`,
    noneSelected: "Ninguna apuesta cumple este filtro.",
    nothingStaked: "En estas apuestas no arriesgaste dinero.",
    noDollars: "No hay apuestas que se puedan contar en dólares.",
    ledger: {
      house: "Ventaja de la casa",
      mistakes: "Errores de juego",
      underpaid: "Pagado de menos",
      overpaid: "Pagado de más",
      misPaid: "Pagado de menos y de más",
      luck: "Suerte",
      unmeasured: "No se puede medir",
      net: "Tu resultado",
    },
    ledgerNotes: {
      house: "Lo que estas apuestas pierden en promedio.",
      mistakes: (count: string, decisions: string) =>
        `${count} de tus ${decisions} decisiones no fueron la mejor.`,
      underpaid: "En las apuestas que no coinciden.",
      luck: (bets: string) => `Apuestas de probabilidades conocidas: ${bets}.`,
      unmeasured: (bets: string, net: string) =>
        `Las demás (apuestas: ${bets}) acabaron en ${net}. Aquí va eso menos lo ya contado arriba; sin sus probabilidades, nadie puede decir si es raro.`,
    },
    mistakes: {
      title: "Los errores más caros",
      kind: (game: string, made: string, times: number, count: string, cost: string) =>
        // After a comma, "un 10, 7 veces" would read as a decimal.
        `${game}: ${made} (${times === 1 ? "una vez" : `${count} veces`}): ${cost}`,
      best: (move: string) => `Lo mejor: ${move}.`,
      stillLoses:
        "Incluso sin errores se pierde a la larga: la ventaja de la casa se calcula sin ningún error.",
    },
    leftOutList: (list: string) => `No se cuentan: ${list}.`,
    leftOut: {
      open: "apuestas abiertas",
      rejected: "apuestas rechazadas",
      conflict: "registros contradictorios",
      "play-money": "apuestas con moneda de juego",
      "no-value": "apuestas sin valor en dólares",
      "free-spin": "giros regalados",
    } satisfies Record<LeftOut, string>,
    unknownEdge: (bets: string) =>
      `Apuestas cuya ventaja de la casa no conocemos, y que van enteras a lo que no se puede medir: ${bets}.`,
    coins: "En cada moneda",
    figures: { staked: "Apostado", returned: "Devuelto", rtp: "RTP real", expectedRtp: "RTP esperado" },
    method:
      "Cada apuesta va en dólares estadounidenses al cambio de su día. En otros estudios y en deportes, la ventaja de la casa es la que declara el archivo.",
  },
  {
    question: "What did it cost?",
    title: "Where the money went",
    down: (net) => `You lost ${net}`,
    up: (net) => `You ended ${net} ahead`,
    even: "You neither won nor lost",
    inBets: (bets) => `Bets: ${bets}`,
    inSomeBets: (bets, all) => `Bets that count in dollars: ${bets} of ${all}`,
    staked: (staked) => `Your stakes add up to ${staked}.`,
    edgeCost: (edge) => `The house edge cost you ${edge}.`,
    edgeAndMistakes: (edge, mistakes) => `The house edge cost you ${edge}, and mistakes in play ${mistakes}.`,
    noneSelected: "No bet fits this filter.",
    nothingStaked: "You risked no money on these bets.",
    noDollars: "No bet here can be counted in dollars.",
    ledger: {
      house: "House edge",
      mistakes: "Mistakes in play",
      underpaid: "Underpaid",
      overpaid: "Overpaid",
      misPaid: "Underpaid and overpaid",
      luck: "Luck",
      unmeasured: "Cannot be measured",
      net: "Your result",
    },
    ledgerNotes: {
      house: "What these bets lose on average.",
      mistakes: (count, decisions) => `${count} of your ${decisions} decisions were not the best.`,
      underpaid: "On the bets that do not match.",
      luck: (bets) => `Chance, where the odds are known (bets: ${bets}).`,
      unmeasured: (bets, net) =>
        `The rest (bets: ${bets}) ended at ${net}. This line is that, less what is already counted above; without their odds, nobody can say whether it is unusual.`,
    },
    mistakes: {
      title: "The costliest mistakes",
      kind: (game, made, times, count, cost) =>
        `${game}: ${made}, ${times === 1 ? "once" : `${count} times`}: ${cost}`,
      best: (move) => `Better: ${move}.`,
      stillLoses:
        "Play with no mistakes still loses in the long run: the house edge already assumes the best play.",
    },
    leftOutList: (list) => `Left out: ${list}.`,
    leftOut: {
      open: "open bets",
      rejected: "rejected bets",
      conflict: "conflicting records",
      "play-money": "bets in play money",
      "no-value": "bets with no value in dollars",
      "free-spin": "gifted spins",
    },
    unknownEdge: (bets) =>
      `Bets whose house edge we do not know, and which go wholly under what cannot be measured: ${bets}.`,
    coins: "In each currency",
    figures: { staked: "Staked", returned: "Returned", rtp: "Actual RTP", expectedRtp: "Expected RTP" },
    method:
      "Each bet is in US dollars at the rate of its day. For other studios and sports, the house edge is what the archive declares.",
  },
);
