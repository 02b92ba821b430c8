import { bilingual } from "../bilingual.ts";

/** The words around a play and its payout, whatever the game. */
export const payoutWords = bilingual(
  {
    yourPlay: "Tu jugada, para saber cuánto paga",
    stake: "Monto (opcional)",
    undo: "Deshacer",
    startOver: "Desde cero",
    pays: (multiplier: string) => `Paga ${multiplier}`,
    loses: "Apuesta perdida: paga 0",
    money: (staked: string, returned: string, raised: boolean) =>
      `Apostaste ${staked}${raised ? " en total" : ""}; con estos datos, el pago es de ${returned}.`,
  },
  {
    yourPlay: "Your play, to see what it pays",
    stake: "Stake (optional)",
    undo: "Undo",
    startOver: "Start over",
    pays: (multiplier) => `It pays ${multiplier}`,
    loses: "The bet is lost: it pays 0",
    money: (staked, returned, raised) =>
      `You staked ${staked}${raised ? " in all" : ""}; on this data, the payout is ${returned}.`,
  },
);
