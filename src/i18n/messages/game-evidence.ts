/** How well each game is confirmed, for its page. docs/games.md has the sources. */
import type { GameId } from "../../engine/games/registry.ts";
import { type Bilingual, bilingual } from "../bilingual.ts";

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

/** What each game's draw has been checked against. A new game must say, or its page would vouch for it. */
export const DRAW_CHECKED_BY: Readonly<Record<GameId, "calculator" | "rounds" | "own">> = {
  dice: "calculator",
  primedice: "calculator",
  limbo: "calculator",
  roulette: "calculator",
  wheel: "calculator",
  plinko: "calculator",
  keno: "calculator",
  mines: "calculator",
  moles: "calculator",
  pump: "calculator",
  chicken: "calculator",
  "dragon-tower": "calculator",
  flip: "calculator",
  snakes: "calculator",
  "rock-paper-scissors": "calculator",
  diamonds: "calculator",
  blackjack: "calculator",
  hilo: "calculator",
  baccarat: "calculator",
  "video-poker": "calculator",
  bars: "calculator",
  cases: "calculator",
  tarot: "calculator",
  packs: "calculator",
  darts: "calculator",
  drill: "calculator",
  crash: "rounds",
  slide: "rounds",
  zoo: "calculator",
  "scarab-spin": "calculator",
  "tome-of-life": "calculator",
  "blue-samurai": "calculator",
  locks: "own",
};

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
