import type { GameId } from "../../engine/games/registry.ts";
import { type Bilingual, bilingual } from "../bilingual.ts";

export const gameGuideWords = bilingual(
  {
    rule: (game: string) => `Cómo se decide el resultado de ${game}`,
    fromSeeds:
      "En detalle: las dos semillas y el nonce se mezclan y dan una serie fija de fracciones entre 0 y 1.",
    fromRound: "En detalle: el hash de la ronda y la sal se mezclan y dan 32 bytes.",
    example: "Un ejemplo",
    pays: "RTP y tabla de pagos",
    forOptions: (options: string) => `${options}. Cambia las opciones del formulario para ver otra tabla.`,
    confirmation: "Hasta qué punto está confirmado",
    byCalculator:
      "El sorteo da los mismos resultados que la calculadora de Stake, según pruebas publicadas por otras personas.",
    byRounds: "El sorteo da los mismos resultados que rondas reales ya jugadas en stake.com.",
    ownGame:
      "Cerraduras no es de Stake: es un juego de Cotejo, con monedas virtuales, y usa este mismo código.",
    prizes: (some: number, all: number) =>
      some === all ? "todos los premios de la tabla" : `${some} de los ${all} premios de la tabla`,
    evidence: {
      real: (prizes: string) => `La regla que da ${prizes} coincide con las apuestas reales que hemos visto.`,
      published: (prizes: string) => `Stake publica ${prizes}.`,
      "second-hand": (prizes: string) =>
        `Para ${prizes} solo tenemos datos de terceros, sin apuestas reales.`,
      disputed: (prizes: string) =>
        `Dudamos de ${prizes}, porque el RTP que sale no es el que publica Stake.`,
    },
    unconfirmed: (points: string) => `Falta por confirmar ${points}.`,
    mayChange: "Si Stake cambiara las reglas, Cotejo podría quedar desactualizado.",
  },
  {
    rule: (game) => `How the result of ${game} is decided`,
    fromSeeds:
      "In detail: the two seeds and the nonce are mixed into a fixed series of floats: fractions between 0 and 1.",
    fromRound: "In detail: the round's hash and the salt are mixed into 32 bytes.",
    example: "An example",
    pays: "RTP and pay table",
    forOptions: (options) => `${options}. Change the options in the form to see another table.`,
    confirmation: "How well it is confirmed",
    byCalculator: "The draw gives the same results as Stake's calculator, as third parties recorded them.",
    byRounds: "The draw gives the same results as real past rounds of stake.com.",
    ownGame: "Locks is not Stake's: it is Cotejo's own game, for virtual coins, and runs on this same code.",
    prizes: (some, all) => (some === all ? "all the table's prizes" : `${some} of the table's ${all} prizes`),
    evidence: {
      real: (prizes) => `The rule behind ${prizes} agrees with the real bets that we have seen.`,
      published: (prizes) => `Stake publishes ${prizes}.`,
      "second-hand": (prizes) => `For ${prizes} we have only third parties' word, and no real bet.`,
      disputed: (prizes) =>
        `We doubt ${prizes}, since the RTP that results is not the one that Stake publishes.`,
    },
    unconfirmed: (points) => `Still unconfirmed: ${points}.`,
    mayChange: "If Stake changed its rules, Cotejo could fall out of date.",
  },
);

const TIE = bilingual(
  "qué pasa cuando el resultado es justo el objetivo",
  "what happens when the result is exactly the target",
);
const ROUND = bilingual(
  `${TIE.es}, y si la sal sigue vigente`,
  `${TIE.en}, and whether the salt is still current`,
);
const UNROUNDED = bilingual(
  "que se pague la cifra exacta, y no la redondeada que muestra el juego",
  "that the exact figure is paid, not the rounded one on screen",
);
const REELS = bilingual(
  "el tope de 180 giros gratis y qué pagan cinco comodines en uno de ellos",
  "the cap of 180 free spins, and what five wilds pay in one",
);

/** What is open in each game, beyond the evidence of its prizes. */
export const UNCONFIRMED: Partial<Record<GameId, Bilingual<string>>> = {
  dice: TIE,
  limbo: bilingual(
    `${TIE.es}, y la fórmula anterior a septiembre de 2022. La que publica Stake da algo más en 1 de cada 308 apuestas; seguimos la de las apuestas reales`,
    `${TIE.en}, and the formula before September 2022. Stake's published one gives a little more in 1 bet in 308; we follow real bets`,
  ),
  moles: bilingual("dónde queda cada agujero en la pantalla", "where each hole lies on screen"),
  pump: UNROUNDED,
  chicken: UNROUNDED,
  "dragon-tower": bilingual(
    "por qué lado se empiezan a contar las casillas",
    "which side the tiles are counted from",
  ),
  snakes: bilingual(
    `el tablero, cada dado por separado y ${UNROUNDED.es}`,
    `the board, each single die, and ${UNROUNDED.en}`,
  ),
  "rock-paper-scissors": bilingual(
    "que la mano sorteada sea la de la casa, y las rondas posteriores a la 20",
    "that the hand drawn is the house's, and rounds after the 20th",
  ),
  blackjack: bilingual("el orden de las cartas tras dividir", "the order of the cards after a split"),
  hilo: bilingual(
    "que la carta inicial no salga de las semillas, y que saltar gaste una carta",
    "that the starting card does not come from the seeds, and that a skip uses a card",
  ),
  baccarat: bilingual(
    "qué carta recibe la banca si el jugador se planta",
    "which card the banker gets when the player stands",
  ),
  "video-poker": bilingual("que A-2-3-4-5 cuente como escalera", "that A-2-3-4-5 counts as a straight"),
  bars: bilingual("que se pague la suma de las casillas, sin cortar", "that the tiles' sum is paid, uncut"),
  tarot: bilingual("cómo se redondea el producto", "how the product is rounded"),
  packs: bilingual("si la carta 31 paga 32× o 12×", "whether card 31 pays 32× or 12×"),
  darts: bilingual(
    "el borde exacto de cada anillo, medido sobre un dibujo",
    "the exact edge of each ring, measured from a drawing",
  ),
  drill: bilingual("el mínimo de 1× y el tope de 2.000.000×", "the floor of 1× and the cap of 2,000,000×"),
  crash: ROUND,
  slide: ROUND,
  zoo: bilingual(
    "el lugar del guepardo, la sal en uso y la cadena de hashes",
    "the cheetah's place, the salt in use and the hash chain",
  ),
  "scarab-spin": REELS,
  "tome-of-life": bilingual(
    `cómo empieza un bono comprado, ${REELS.es}`,
    `how a bought bonus starts, ${REELS.en}`,
  ),
  "blue-samurai": bilingual(
    "qué dan los scatters de un giro especial, y qué pasa si un giro activa los dos bonos",
    "what scatters give in a special spin, and what happens when one spin triggers both bonuses",
  ),
};
