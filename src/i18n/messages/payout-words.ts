import { bilingual } from "../bilingual.ts";

/** The words around a play and its payout, whatever the game. */
export const payoutWords = bilingual(
  {
    yourPlay: "Tu jugada",
    stake: "Monto (opcional)",
    undo: "Deshacer",
    startOver: "Desde cero",
    pays: (multiplier: string) => `Paga ${multiplier}`,
    paysOnAll: (multiplier: string, stakes: string) =>
      `Paga ${multiplier} de todo lo apostado (${stakes} apuestas)`,
    enterPlay: "Indica tu jugada para ver cuánto paga",
    briefMoney: (staked: string, returned: string) => `Paga ${returned} por ${staked} apostados`,
    briefStakes: (staked: string, returned: string) => `Paga ${returned} apuestas por ${staked} apostadas`,
    loses: "Apuesta perdida: paga 0",
    money: (staked: string, returned: string, raised: boolean) =>
      `Apostaste ${staked}${raised ? " en total" : ""}; con estos datos, el pago es de ${returned}.`,
    /** A past hand's decisions. Nothing here suggests that better play would win. */
    review: {
      title: "Repaso de tus decisiones",
      best: (made: string, worth: string, other: string, otherWorth: string) =>
        `${made}: era la mejor jugada, con una media de ${worth}. La siguiente, «${other}», daba ${otherWorth}.`,
      mistake: (made: string, worth: string, other: string, otherWorth: string) =>
        `${made}: daba una media de ${worth}. Era mejor «${other}», con ${otherWorth}.`,
      unit: "Son resultados medios por cada 100 de apuesta inicial, según lo que podías ver y no según la carta que vino.",
      stillLoses: "Incluso con el mejor juego se pierde a la larga.",
    },
  },
  {
    yourPlay: "Your play",
    stake: "Stake (optional)",
    undo: "Undo",
    startOver: "Start over",
    pays: (multiplier) => `It pays ${multiplier}`,
    paysOnAll: (multiplier, stakes) => `It pays ${multiplier} on all that was staked (${stakes} bets)`,
    enterPlay: "Enter your play to see what it pays",
    briefMoney: (staked, returned) => `It pays ${returned} for ${staked} staked`,
    briefStakes: (staked, returned) => `It pays ${returned} bets for ${staked} staked`,
    loses: "The bet is lost: it pays 0",
    money: (staked, returned, raised) =>
      `You staked ${staked}${raised ? " in all" : ""}; on this data, the payout is ${returned}.`,
    review: {
      title: "Your decisions, reviewed",
      best: (made, worth, other, otherWorth) =>
        `${made}: the best move, worth ${worth} on average. The next best, “${other}”, was worth ${otherWorth}.`,
      mistake: (made, worth, other, otherWorth) =>
        `${made}: worth ${worth} on average. “${other}” was better, at ${otherWorth}.`,
      unit: "These are average results for every 100 of the opening bet, by what you could see and not by the card that came.",
      stillLoses: "Even the best play loses in the long run.",
    },
  },
);
