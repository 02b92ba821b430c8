import type { LeftOut } from "../../engine/audit/figures/cost.ts";
import { bilingual } from "../bilingual.ts";

/** The net, and where it went. */
export const costWords = bilingual(
  {
    question: "¿Qué cuesta jugar así?",
    title: "Adónde fue el dinero",
    down: (net: string) => `Perdiste ${net}`,
    up: (net: string) => `Acabaste con ${net} a favor`,
    even: "Ni ganaste ni perdiste",
    period: (days: string) => `Fechas: ${days}.`,
    noneSelected: "Ninguna apuesta cumple este filtro",
    nothingStaked: "No arriesgaste dinero",
    noDollars: "No hay apuestas que contar en dólares",
    average: (cost: string) => `De media, quien apuesta lo mismo que tú pierde ${cost}.`,
    noAverage: "No sabemos cuánto cuestan de media estos juegos.",
    partAverage: "De algunas apuestas no sabemos ese costo.",
    studios: (share: string, games: string) => `El ${share} de esa cifra viene de ${games}.`,
    costliest: (games: string) => `Lo más caro: ${games}.`,
    staked: (staked: string) => `Sobre ${staked} apostados.`,
    ledger: {
      house: "Ventaja de la casa",
      mistakes: "Errores con las cartas",
      underpaid: "Pagado de menos",
      overpaid: "Pagado de más",
      misPaid: "Pagado de menos y de más",
      inDoubt: "Pagos en duda",
      luck: "Suerte",
      unmeasured: "Suerte sin medir",
      net: "Tu resultado",
    },
    ledgerNotes: { unmeasured: "Sin sus probabilidades, no se sabe si es rara." } as Partial<
      Record<string, string>
    >,
    mistakes: {
      title: "Tus errores con las cartas",
      howMany: (count: string, decisions: string) =>
        `${count} de tus ${decisions} decisiones no fueron la mejor.`,
      kind: (game: string, made: string, times: number, count: string, best: string) =>
        // After a comma, "un 10, 7 veces" would read as a decimal.
        `${game}: ${made} (${times === 1 ? "una vez" : `${count} veces`}). Lo mejor: ${best}.`,
      stillLoses:
        "Incluso sin errores se pierde a la larga: la ventaja de la casa se calcula sin ningún error.",
    },
    counted: (bets: string) => `Apuestas que cuentan en dólares: ${bets}.`,
    leftOutList: (list: string) => `No se cuentan ${list}.`,
    leftOut: {
      open: "apuestas abiertas",
      rejected: "apuestas rechazadas",
      conflict: "registros contradictorios",
      "play-money": "apuestas con moneda de juego",
      "no-value": "apuestas sin valor en dólares",
      "free-spin": "giros regalados",
    } satisfies Record<LeftOut, string>,
    unknownEdge: (bets: string) =>
      `Apuestas cuya ventaja de la casa no conocemos, y que van enteras a la suerte sin medir: ${bets}.`,
    coins: "En cada moneda",
    coinColumns: ["Moneda", "Apostado", "Devuelto", "RTP real", "RTP esperado"],
    method:
      "Cada apuesta va en dólares estadounidenses al cambio de su día. En otros estudios y en deportes, la ventaja de la casa es la que declara el archivo.",
  },
  {
    question: "What does such play cost?",
    title: "Where the money went",
    down: (net) => `You lost ${net}`,
    up: (net) => `You ended ${net} ahead`,
    even: "You neither won nor lost",
    period: (days) => `Dates: ${days}.`,
    noneSelected: "No bet fits this filter",
    nothingStaked: "You risked no money",
    noDollars: "No bet can be counted in dollars",
    average: (cost) => `On average, someone who bets as you did loses ${cost}.`,
    noAverage: "We do not know what these games cost on average.",
    partAverage: "For some bets that cost is unknown.",
    studios: (share, games) => `${share} of that sum comes from ${games}.`,
    costliest: (games) => `The costliest: ${games}.`,
    staked: (staked) => `On ${staked} staked.`,
    ledger: {
      house: "House edge",
      mistakes: "Mistakes at cards",
      underpaid: "Underpaid",
      overpaid: "Overpaid",
      misPaid: "Underpaid and overpaid",
      inDoubt: "Payouts in doubt",
      luck: "Luck",
      unmeasured: "Unmeasured luck",
      net: "Your result",
    },
    ledgerNotes: { unmeasured: "Without its odds, nobody can say whether it is rare." },
    mistakes: {
      title: "Your mistakes at cards",
      howMany: (count, decisions) => `${count} of your ${decisions} decisions were not the best.`,
      kind: (game, made, times, count, best) =>
        `${game}: ${made}, ${times === 1 ? "once" : `${count} times`}. Better: ${best}.`,
      stillLoses:
        "Play with no mistakes still loses in the long run: the house edge already assumes the best play.",
    },
    counted: (bets) => `Bets that count in dollars: ${bets}.`,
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
      `Bets whose house edge we do not know, and which go wholly under unmeasured luck: ${bets}.`,
    coins: "In each currency",
    coinColumns: ["Currency", "Staked", "Returned", "Actual RTP", "Expected RTP"],
    method:
      "Each bet is in US dollars at the rate of its day. For other studios and sports, the house edge is what the archive declares.",
  },
);
