/** What search engines and link previews say of each page. Only the build reads this. */
import { bilingual } from "../bilingual.ts";
import type { shellWords } from "./shell-words.ts";

interface Descriptions {
  pages: Record<keyof typeof shellWords.es.pages, string>;
  verifier(game: string, isRound: boolean): string;
  replay(game: string): string;
  simulator(game: string): string;
  tableSimulator: string;
}

export const descriptions = bilingual<Descriptions>(
  {
    pages: {
      verificar:
        "Comprueba si el casino Stake te hizo trampa en sus juegos «provably fair», cuánto has perdido y cuánto cuesta jugar. Sin cuentas y sin enviar nada.",
      historial:
        "Recalcula miles o millones de apuestas de un par de semillas de Stake, o encuentra el nonce de una que recuerdas.",
      auditoria:
        "Abre tu archivo de apuestas de Stake y mira si hubo trampa, cuánto te costó jugar y cuánta suerte tuviste. Los archivos no salen de tu navegador.",
      "estimador-rtp":
        "Calculadora de RTP: escribe el porcentaje de retorno de una tragamonedas, tu apuesta y los giros, y mira cuánto pierdes en promedio.",
      simulador:
        "Simula martingala, Paroli, D'Alembert o tus propias reglas con los premios reales de Stake, y mira cuántos de cada 100 acaban perdiendo.",
      volatilidad:
        "Escribe el RTP y la volatilidad de una tragamonedas, y mira cuánto dura un saldo, cuántos acaban ganando y qué rachas son normales.",
      bono: "Calculadora de rollover: copia las condiciones de un bono de casino y mira cuántos pierden su depósito antes de poder retirar, y cuántas horas exige.",
      predictores:
        "Los predictores de Mines y las señales de Crash son una estafa. Mira por qué, y cuántas veces acierta igual quien solo adivina.",
      cerraduras:
        "Un juego con monedas virtuales para ver por dentro cómo funciona «provably fair»: juega una ronda y verifícala tú.",
      "como-funciona":
        "Qué son las semillas, el nonce y el hash de un juego «provably fair», qué demuestran y qué no.",
    },
    verifier: (game, isRound) =>
      `Pega ${isRound ? "el hash de una ronda" : "las semillas de una apuesta"} de ${game} de Stake y mira qué tenía que salir y cuánto tenía que pagar. Con su regla, su RTP y su tabla de pagos.`,
    simulator: (game) =>
      `Cómo suele acabar un plan de apuestas en ${game}: cuántos pierden, cuánto dura el saldo y qué cuesta en promedio.`,
    tableSimulator:
      "Escribe los premios de cualquier juego con sus probabilidades, y mira cómo suele acabar un plan de apuestas.",
    replay: (game) =>
      `Recalcula miles o millones de apuestas de ${game} con un par de semillas, o encuentra el nonce de una que recuerdas.`,
  },
  {
    pages: {
      verificar:
        "Check whether the casino Stake cheated you in its “provably fair” games, what you have lost and what playing costs. No account, and nothing is sent.",
      historial:
        "Recompute thousands or millions of bets from one Stake seed pair, or find the nonce of one that you remember.",
      auditoria:
        "Open your Stake bet archive and see whether you were cheated, what playing cost and how lucky you were. The files never leave your browser.",
      "estimador-rtp":
        "An RTP calculator: enter a slot's return percentage, your bet and the spins, and see what you lose on average.",
      simulador:
        "Simulate a martingale, Paroli, D'Alembert or your own rules on Stake's real prizes, and see how many in 100 end behind.",
      volatilidad:
        "Enter a slot's RTP and volatility, and see how long a balance lasts, how many end ahead and which dry runs are normal.",
      bono: "A wagering calculator: copy a casino bonus's terms, and see how many lose their deposit before they may withdraw, and how many hours it asks.",
      predictores:
        "Mines predictors and Crash signals are scams. See why, and how often mere guessing does as well.",
      cerraduras:
        "A game for virtual coins that shows “provably fair” from the inside: play a round, then verify it yourself.",
      "como-funciona":
        "What the seeds, nonce and hash of a “provably fair” game are, what they prove and what they do not.",
    },
    verifier: (game, isRound) =>
      `Paste the ${isRound ? "hash of a round" : "seeds of a bet"} of ${game} on Stake, and see what the result had to be and what it had to pay. With its rule, RTP and pay table.`,
    simulator: (game) =>
      `How a plan of bets on ${game} tends to end: how many lose, how long the balance lasts and what it costs on average.`,
    tableSimulator: "Enter any game's prizes with their chances, and see how a plan of bets tends to end.",
    replay: (game) =>
      `Recompute thousands or millions of ${game} bets from one seed pair, or find the nonce of one that you remember.`,
  },
);
