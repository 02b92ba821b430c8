import type { GameId } from "../../engine/games/registry.ts";
import { type Bilingual, bilingual } from "../bilingual.ts";

const ROUND = bilingual(
  "Cada ronda llega hasta un multiplicador, el mismo para todos, que sale de su hash y no de lo que nadie apueste. Si alcanza tu objetivo, cobras ese objetivo.",
  "Each round reaches one multiplier, the same for everyone, which comes from its hash and not from what anyone bets. If it reaches your target, you are paid that target.",
);
const RUN = bilingual(
  "Las semillas fijan desde el principio en qué paso se pierde. Si te retiras antes, cobras más cuantos más pasos hayas dado.",
  "The seeds fix from the start which step loses. Cash out before it, and you are paid more for each step taken.",
);
const REELS = bilingual(
  "Las semillas deciden dónde se detiene cada rodillo, también en los giros gratis. Pagan los símbolos iguales seguidos en una línea, desde la izquierda.",
  "The seeds decide where each reel stops, in free spins too. Matching symbols in a row on a line pay, from the left.",
);

/** What the seeds decide and what pays, for someone who has just landed on the game's page. */
export const PLAIN_RULES: Readonly<Record<GameId, Bilingual<string>>> = {
  dice: bilingual(
    "Las semillas sacan un número de 0 a 100. Ganas si queda del lado de tu objetivo que elegiste; cuanto menos probable es, más paga.",
    "The seeds roll a number from 0 to 100. You win if it falls on your chosen side of the target; the less likely that is, the more it pays.",
  ),
  primedice: bilingual(
    "Las semillas sacan un número de 0 a 100. Ganas si cae en la zona que marcaste; cuanto más estrecha, más paga.",
    "The seeds roll a number from 0 to 100. You win if it falls in the zone that you marked; the narrower it is, the more it pays.",
  ),
  limbo: bilingual(
    "Las semillas sacan un multiplicador, sea cual sea tu objetivo. Si lo alcanza, cobras tu objetivo.",
    "The seeds draw a multiplier, whatever your target. If it reaches the target, you are paid that target.",
  ),
  roulette: bilingual(
    "Las semillas eligen el número, pongas donde pongas las fichas. Cada ficha que lo cubre cobra su premio.",
    "The seeds pick the number, wherever you put your chips. Each chip that covers it wins its prize.",
  ),
  wheel: bilingual(
    "Las semillas deciden dónde se detiene la rueda, y cobras lo que marca ese segmento.",
    "The seeds decide where the wheel stops, and you are paid what that segment shows.",
  ),
  plinko: bilingual(
    "Las semillas deciden cada rebote antes de que caiga la bola, y cobras lo que marca la casilla donde acaba.",
    "The seeds decide every bounce before the ball drops, and you are paid what its slot shows.",
  ),
  keno: bilingual(
    "Las semillas sacan diez números de 40, marques los que marques. El premio depende de cuántos marcaste, cuántos aciertas y el riesgo.",
    "The seeds draw ten numbers of 40, whichever you mark. The prize depends on how many you marked, how many hit, and the risk.",
  ),
  mines: bilingual(
    "Las semillas colocan las minas antes de tu primer toque, y no se mueven. Cada casilla segura sube el premio; con una mina lo pierdes.",
    "The seeds lay the mines before your first tap, and they do not move. Each safe tile raises the prize; a mine loses it.",
  ),
  moles: bilingual(
    "Las semillas esconden los topos de todas las rondas antes de empezar. Cada acierto sube el premio; con un agujero vacío lo pierdes.",
    "The seeds hide every round's moles before you start. Each hit raises the prize; an empty hole loses it.",
  ),
  pump: RUN,
  chicken: RUN,
  "dragon-tower": bilingual(
    "Las semillas colocan los huevos de toda la torre antes de empezar. Cada huevo sube el premio; con una casilla sin huevo lo pierdes.",
    "The seeds lay the whole tower's eggs before you start. Each egg raises the prize; a tile with none loses it.",
  ),
  flip: bilingual(
    "Las semillas fijan todos los lanzamientos antes de que elijas. Cada acierto sube el premio; con un fallo lo pierdes.",
    "The seeds fix every flip before you call. Each right call raises the prize; a wrong one loses it.",
  ),
  snakes: bilingual(
    "Las semillas fijan cinco tiradas de dos dados. Cada una multiplica el premio por su casilla; con una serpiente lo pierdes.",
    "The seeds fix five rolls of two dice. Each multiplies the prize by its tile; a snake loses it.",
  ),
  "rock-paper-scissors": bilingual(
    "Las semillas fijan las manos de la casa antes de que elijas. Ganar sube el premio, empatar lo deja igual, y con una derrota lo pierdes.",
    "The seeds fix the house's hands before you choose. A win raises the prize, a draw keeps it, and a defeat loses it.",
  ),
  diamonds: bilingual(
    "Las semillas sacan cinco gemas, y el premio depende de cuántas repiten color.",
    "The seeds draw five gems, and the prize depends on how many share a colour.",
  ),
  blackjack: bilingual(
    "Las semillas fijan el orden de las cartas antes de repartir. Al pedir o plantarte solo decides a quién le toca la siguiente.",
    "The seeds fix the order of the cards before the deal. By hitting or standing you only decide who gets the next one.",
  ),
  hilo: bilingual(
    "Las semillas fijan el orden de las cartas antes de que elijas. Cada acierto sube el premio, más cuanto más difícil era; con un fallo lo pierdes.",
    "The seeds fix the order of the cards before you guess. Each right guess raises the prize, more if it was harder; a wrong one loses it.",
  ),
  baccarat: bilingual(
    "Las semillas reparten las dos manos, apuestes a la que apuestes. Gana la que queda más cerca de 9.",
    "The seeds deal both hands, whichever you back. The one nearer to 9 wins.",
  ),
  "video-poker": bilingual(
    "Las semillas barajan las 52 cartas antes de repartir, así que los reemplazos ya están fijados. Cobras según tu mano final.",
    "The seeds shuffle all 52 cards before the deal, so the replacements are fixed already. Your final hand decides the prize.",
  ),
  bars: bilingual(
    "Las semillas ponen un premio en cada una de las 30 casillas, y cobras la suma de las que elegiste.",
    "The seeds put a prize on each of the 30 tiles, and you are paid the sum of those that you picked.",
  ),
  cases: bilingual(
    "Las semillas sortean un premio de la tabla antes de que se abra la caja.",
    "The seeds draw one prize from the table before the case opens.",
  ),
  tarot: bilingual(
    "Las semillas sacan tres cartas, y cobras lo que dan sus valores multiplicados.",
    "The seeds draw three cards, and you are paid their values multiplied together.",
  ),
  packs: bilingual(
    "Las semillas sacan las cinco cartas del sobre, y cobras la suma de sus valores.",
    "The seeds draw the pack's five cards, and you are paid the sum of their values.",
  ),
  darts: bilingual(
    "Las semillas deciden dónde se clava el dardo, y cobras lo que vale esa zona. La puntería no cuenta.",
    "The seeds decide where the dart lands, and you are paid what that zone is worth. Aim plays no part.",
  ),
  drill: bilingual(
    "Las semillas deciden hasta dónde llega cada uno de los tres taladros. Si el tuyo alcanza tu objetivo, cobras ese objetivo.",
    "The seeds decide how deep each of the three drills goes. If yours reaches your target, you are paid that target.",
  ),
  crash: ROUND,
  slide: ROUND,
  zoo: bilingual(
    "El hash de la ronda elige tres animales, los mismos para todos. Cada ficha cobra según las veces que sale el suyo.",
    "The round's hash picks three animals, the same for everyone. Each chip is paid by how often its animal comes.",
  ),
  "scarab-spin": REELS,
  "tome-of-life": REELS,
  "blue-samurai": bilingual(
    "Las semillas eligen el símbolo de cada casilla, también en los giros gratis y los especiales. Pagan los símbolos iguales seguidos en una línea.",
    "The seeds pick each cell's symbol, in free and special spins too. Matching symbols in a row on a line pay.",
  ),
  locks: bilingual(
    "Las semillas deciden qué cerraduras se abren. Cobras si se abren todas hasta la salida que elegiste.",
    "The seeds decide which locks open. You are paid if all of them open up to the exit that you chose.",
  ),
};
