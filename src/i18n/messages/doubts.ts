import type { DoubtCode } from "../../engine/model/evidence.ts";
import { bilingual } from "../bilingual.ts";

/** Each takes the two multipliers in dispute, ours first, where there are any. */
export const doubtWords = bilingual<Record<DoubtCode, (ours?: string, other?: string) => string>>(
  {
    "limbo-formula": (ours, other) =>
      `La fórmula que publica Stake daría ${other}. Mostramos ${ours} porque las apuestas reales, al menos desde septiembre de 2022, siguen otra un poco distinta.`,
    "packs-card-31": (ours, other) =>
      `La carta 31 figura con ${ours} en la tabla publicada, pero parece una errata por ${other}. No sabemos cuánto paga en realidad.`,
    "pump-rounding": (ours, other) =>
      `En este paso el juego muestra ${ours} y la calculadora de Stake, ${other}. Es solo un redondeo.`,
    "bars-cut": (ours, other) =>
      `Hay casillas con el valor cortado: por ejemplo, se muestra ${ours} y vale ${other}. No está confirmado cuál de los dos se paga.`,
    "table-gap": (ours, other) =>
      `Una fracción cae justo entre dos filas de la tabla publicada. Mostramos ${ours}, pero también podría ser ${other}.`,
    "dart-near-edge": () =>
      "El dardo cae muy cerca del borde de un anillo. Esos bordes están medidos, no publicados, así que podría contar el anillo vecino.",
    "banker-third-card": () =>
      "El jugador se planta y la banca pide. Le damos la quinta carta, que es lo natural, pero ninguna partida real confirma que no sea la sexta.",
    "zoo-cheetah": () =>
      "El guepardo no ha salido en ninguna ronda registrada: su lugar en la tabla procede de un tercero.",
    "samurai-special-scatters": () =>
      "Un giro especial muestra tres scatters o más. Entendemos que ahí no dan giros gratis, pero las fuentes discrepan.",
    "samurai-double-trigger": () =>
      "Un mismo giro activa el bono y los giros especiales. Jugamos ambos, primero los especiales, pero las fuentes discrepan.",
    "bought-bonus": () =>
      "Que un bono comprado empiece en la primera fracción solo lo respalda una fuente de terceros.",
    "bonus-cap": () =>
      "El bono llega al tope de 180 giros gratis. No está confirmado si el giro pagado cuenta para ese tope.",
    "five-wilds": () =>
      "Hay cinco comodines en un giro gratis. Las reglas dicen que no se triplican, pero el RTP publicado sugiere que sí.",
    "second-hand-payout": () =>
      "Este pago sale de una regla no oficial, que no hemos podido confirmar con apuestas reales.",
    "exact-tie": () =>
      "El resultado es justo el objetivo. Ninguna apuesta real confirma cómo se resuelve ese empate.",
    "unrounded-step": (ours, other) =>
      `El juego muestra ${other}, pero parece pagar la cifra sin redondear, ${ours}. Ninguna apuesta real lo confirma.`,
    "split-order": () =>
      "Tras dividir, damos una carta a cada mano y luego jugamos la primera. Ese orden no está confirmado: si tus manos fueron otras, compara las cartas en su orden de salida.",
    "hilo-cards": () =>
      "Entendemos que la carta inicial no sale de las semillas y que saltar gasta una carta. Ninguna apuesta real lo confirma.",
  },
  {
    "limbo-formula": (ours, other) =>
      `Stake's published formula would give ${other}. We show ${ours} because real bets, since September 2022 at least, follow a slightly different one.`,
    "packs-card-31": (ours, other) =>
      `The published table lists card 31 at ${ours}, but that looks like a misprint for ${other}. We do not know what it really pays.`,
    "pump-rounding": (ours, other) =>
      `At this step the game shows ${ours} and Stake's calculator ${other}. It is only rounding.`,
    "bars-cut": (ours, other) =>
      `Some tiles show a cut value: one shows ${ours} and is worth ${other}. Which of the two is paid is unconfirmed.`,
    "table-gap": (ours, other) =>
      `A float falls right between two rows of the published table. We show ${ours}, but it could also be ${other}.`,
    "dart-near-edge": () =>
      "The dart lands very near the edge of a ring. The edges are measured, not published, so the next ring might count instead.",
    "banker-third-card": () =>
      "The player stands and the banker draws. We give the banker the fifth card, the natural reading, but no real game rules out the sixth.",
    "zoo-cheetah": () =>
      "No recorded round has shown a cheetah: its place in the table comes from a third party.",
    "samurai-special-scatters": () =>
      "A special spin shows three or more scatters. We take it that they award nothing there, but sources disagree.",
    "samurai-double-trigger": () =>
      "One spin triggers both the bonus and the special. We play both, the special first, but sources disagree.",
    "bought-bonus": () => "That a bought bonus starts from the first float rests on one third-party source.",
    "bonus-cap": () =>
      "The bonus reaches the cap of 180 free spins. Whether the paid spin counts towards it is unconfirmed.",
    "five-wilds": () =>
      "A free spin has five wilds. The rules say that they are not tripled, but the published RTP suggests that they are.",
    "second-hand-payout": () => "This payout comes from an unofficial rule, which no real bet confirms.",
    "exact-tie": () => "The result is exactly the target. No real bet confirms how such a tie is settled.",
    "unrounded-step": (ours, other) =>
      `The game shows ${other}, but seems to pay the unrounded figure, ${ours}. No real bet confirms it.`,
    "split-order": () =>
      "After a split we deal a card to each hand, then play the first. That order is unconfirmed: if your hands were different, compare the cards in the order drawn.",
    "hilo-cards": () =>
      "We take it that the starting card does not come from the seeds, and that a skip uses a card. No real bet confirms it.",
  },
);
