import { bilingual } from "../bilingual.ts";
import type { Vocabulary } from "../games/game-words.ts";

/** The doubts that several games can raise. One that belongs to a game is among that game's words. */
export const doubtWords = bilingual<NonNullable<Vocabulary["doubts"]>>(
  {
    "table-gap": {
      note: (ours, other) =>
        `Una fracción cae justo entre dos filas de la tabla publicada. Mostramos ${ours}, pero también podría ser ${other}.`,
    },
    "bonus-cap": {
      note: () =>
        "El bono llega al tope de 180 giros gratis. No está confirmado si el giro pagado cuenta para ese tope.",
    },
    "second-hand-payout": {
      note: () =>
        "Este pago sale de una regla no oficial, que no hemos podido confirmar con apuestas reales.",
    },
    "exact-tie": {
      note: () =>
        "El resultado es justo el objetivo. Ninguna apuesta real confirma cómo se resuelve ese empate.",
      reason: "No está confirmado cómo se paga un empate exacto",
    },
    "second-hand": { reason: "Ninguna apuesta real confirma la regla de este pago" },
    "win-limit": { reason: "Premio enorme: un límite de ganancias pudo recortarlo" },
    "uncommitted-seed": { reason: "Ningún hash respalda la semilla del registro, que puede ser otra" },
    rounding: { reason: "La diferencia es solo de redondeo" },
    "bonus-spins": { reason: "No está confirmado cómo se suceden los giros gratis" },
    "guessed-shape": {
      reason: "Nunca hemos visto un registro real de este juego, y podemos estar leyéndolo mal",
    },
  },
  {
    "table-gap": {
      note: (ours, other) =>
        `A float falls right between two rows of the published table. We show ${ours}, but it could also be ${other}.`,
    },
    "bonus-cap": {
      note: () =>
        "The bonus reaches the cap of 180 free spins. Whether the paid spin counts towards it is unconfirmed.",
    },
    "second-hand-payout": {
      note: () => "This payout comes from an unofficial rule, which no real bet confirms.",
    },
    "exact-tie": {
      note: () => "The result is exactly the target. No real bet confirms how such a tie is settled.",
      reason: "How an exact tie is paid is unconfirmed",
    },
    "second-hand": { reason: "No real bet confirms the rule for this payout" },
    "win-limit": { reason: "A huge win: a limit on winnings may have cut it" },
    "uncommitted-seed": { reason: "No hash vouches for the record's seed, which may be the wrong one" },
    rounding: { reason: "The difference is only rounding" },
    "bonus-spins": { reason: "How free spins follow one another is unconfirmed" },
    "guessed-shape": { reason: "We have never seen a real record of this game, and may be misreading it" },
  },
);
