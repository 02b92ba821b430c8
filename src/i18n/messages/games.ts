import { openRound } from "../../engine/games/cards/blackjack-round.ts";
import type { Card } from "../../engine/games/cards/deck.ts";
import type { GameId, OutcomeOf } from "../../engine/games/registry.ts";
import { ascending, at } from "../../engine/lists.ts";
import type { Language } from "../bilingual.ts";
import { FORMATS, type Format } from "../format.ts";
import type { GameWords } from "../game-words.ts";
import { DICE_WORDS } from "./dice.ts";

const sorted = (numbers: readonly number[]): string => ascending(numbers).join(", ");
const groups = (lists: readonly (readonly number[])[]): string =>
  lists.map((list) => ascending(list).join(" ")).join(" · ");
const named = (ids: readonly string[], f: Format): string => ids.map(f.term).join(", ");
const opening = (ids: readonly string[], f: Format): string =>
  named(ids.slice(0, 5), f) + (ids.length > 5 ? "…" : "");
const multipliers = (values: readonly number[], f: Format): string => values.map(f.multiplier).join(" · ");

const signs = (cards: readonly string[], f: Format): string => cards.map(f.term).join(" ");
const listed = (numbers: readonly number[], f: Format): string => f.list(ascending(numbers).map(String));

function openingDeal(cards: readonly Card[], f: Format): string[] {
  const { hands, dealer } = openRound(cards);
  return [signs(at(hands, 0).cards, f), signs(dealer, f)];
}

function curve(edge: number): GameWords<OutcomeOf<"crash">> {
  return {
    es: {
      result: ({ multiplier }, f) => `La ronda llega a ${f.multiplier(multiplier)}`,
      rule: `Los cuatro primeros bytes forman un número; cuanto menor es, más alto llega la ronda. Se descuenta el ${edge} % de la casa y se corta a dos decimales, con un mínimo de 1.`,
    },
    en: {
      result: ({ multiplier }, f) => `The round reaches ${f.multiplier(multiplier)}`,
      rule: `The first four bytes make a number; the smaller it is, the higher the round goes. The house takes ${edge}%, and the result is cut to two decimals, with a minimum of 1.`,
    },
  };
}

function hazardRun(positions: number): GameWords<OutcomeOf<"pump">> {
  return {
    es: {
      result: ({ safe, multiplier }, f) =>
        safe === 0
          ? "Se pierde en el primer paso"
          : `Se llega al paso ${safe} (${f.multiplier(multiplier)}) y se pierde en el ${safe + 1}`,
      rule: `Se sortean 1, 3, 5 o 10 peligros, según la dificultad, entre ${positions} posiciones numeradas desde 0. La más baja es el número de pasos que se pueden dar sin perder.`,
    },
    en: {
      result: ({ safe, multiplier }, f) =>
        safe === 0
          ? "The first step loses"
          : `Safe up to step ${safe} (${f.multiplier(multiplier)}); step ${safe + 1} loses`,
      rule: `By difficulty, 1, 3, 5 or 10 hazards are drawn among ${positions} positions, numbered from 0. The lowest is the number of steps that can be survived.`,
    },
  };
}

type SlotOutcome = { readonly spins: readonly unknown[]; readonly multiplier: number };
const slotEs = ({ spins, multiplier }: SlotOutcome, f: Format): string =>
  `Paga ${f.multiplier(multiplier)} en ${spins.length} ${spins.length === 1 ? "giro" : "giros"}`;
const slotEn = ({ spins, multiplier }: SlotOutcome, f: Format): string =>
  `Pays ${f.multiplier(multiplier)} in ${spins.length} ${spins.length === 1 ? "spin" : "spins"}`;

const REELS: GameWords<SlotOutcome> = {
  es: {
    result: slotEs,
    rule: "Cada giro usa cinco fracciones, una por rodillo, que fijan dónde se detiene; se ven esa posición y sus dos vecinas. Tres scatters dan 15 giros gratis, hasta 180, con las fracciones siguientes.",
    rtp: "Incluye los giros gratis. Es un cálculo exacto, sin compra de bono y sin triplicar los cinco comodines. Stake publica 97,84 %.",
  },
  en: {
    result: slotEn,
    rule: "Each spin takes five floats, one per reel, which set where it stops; that position and its two neighbours are shown. Three scatters award 15 free spins, up to 180, on the floats that follow.",
    rtp: "It includes the free spins. It is exact, with no bonus bought and five wilds not tripled. Stake publishes 97.84%.",
  },
};

const GAME_WORDS: { readonly [Id in GameId]: GameWords<OutcomeOf<Id>> } = {
  dice: DICE_WORDS,
  primedice: DICE_WORDS,
  limbo: {
    es: {
      result: ({ multiplier }, f) => `Sale ${f.multiplier(multiplier)}`,
      rule: "Una fracción elige uno de 16.777.216 escalones; cuanto más bajo, mayor el multiplicador. Se descuenta el 1 % de la casa y se corta a dos decimales, con un mínimo de 1.",
      rtp: "Baja con objetivos enormes: 95,37 % con 1.000.000×.",
    },
    en: {
      result: ({ multiplier }, f) => `A result of ${f.multiplier(multiplier)}`,
      rule: "One float picks one of 16,777,216 steps; the lower the step, the higher the multiplier. The house takes 1%, and the result is cut to two decimals, with a minimum of 1.",
      rtp: "It falls at huge targets: 95.37% at 1,000,000×.",
    },
  },
  roulette: {
    es: {
      result: ({ pocket }) => `La bola cae en el ${pocket}`,
      rule: "Una fracción elige un número del 0 al 36. Es el número en sí, no su lugar en la rueda.",
    },
    en: {
      result: ({ pocket }) => `The ball lands on ${pocket}`,
      rule: "One float picks a number from 0 to 36. It is the number itself, not its place on the wheel.",
    },
  },
  wheel: {
    es: {
      result: ({ segment, multiplier }, f) => `Paga ${f.multiplier(multiplier)}, en el segmento ${segment}`,
      rule: "Una fracción elige un segmento, contando desde 0. El riesgo decide cuánto paga cada uno.",
    },
    en: {
      result: ({ segment, multiplier }, f) => `Pays ${f.multiplier(multiplier)}, on segment ${segment}`,
      rule: "One float picks a segment, counting from 0. The risk decides what each one pays.",
    },
  },
  plinko: {
    es: {
      result: ({ slot, multiplier }, f) => `Paga ${f.multiplier(multiplier)}, en la casilla ${slot}`,
      rule: "Una fracción por fila manda la bola a la izquierda (L) o a la derecha (R). La casilla, contando desde 0, es el número de rebotes a la derecha.",
    },
    en: {
      result: ({ slot, multiplier }, f) => `Pays ${f.multiplier(multiplier)}, in slot ${slot}`,
      rule: "One float per row sends the ball left (L) or right (R). The slot, counting from 0, is the number of bounces to the right.",
    },
  },
  keno: {
    es: {
      result: ({ hits }) => `Salen ${sorted(hits)}`,
      rule: "Diez fracciones sacan diez números de la lista del 1 al 40. Cada uno sale de la lista, y los demás conservan su orden.",
    },
    en: {
      result: ({ hits }) => `The draw is ${sorted(hits)}`,
      rule: "Ten floats take ten numbers from the list 1 to 40. Each leaves the list, and the rest keep their order.",
    },
  },
  mines: {
    es: {
      result: ({ mines }) =>
        `${mines.length === 1 ? "Mina en la casilla" : "Minas en las casillas"} ${sorted(mines)}`,
      rule: "Una fracción por mina saca una casilla de la lista del 0 al 24. Cada una sale de la lista, y las demás conservan su orden.",
    },
    en: {
      result: ({ mines }) => `${mines.length === 1 ? "A mine on tile" : "Mines on tiles"} ${sorted(mines)}`,
      rule: "One float per mine takes a tile from the list 0 to 24. Each leaves the list, and the rest keep their order.",
    },
  },
  moles: {
    es: {
      result: ({ rounds: [first = []] }, f) =>
        `En la primera ronda hay topo en ${first.length === 1 ? "el agujero" : "los agujeros"} ${listed(first, f)}`,
      inFull: ({ rounds }) => `Topos por ronda: ${groups(rounds)}`,
      rule: "En cada ronda, una fracción por topo saca un agujero de una lista nueva del 0 al 6.",
    },
    en: {
      result: ({ rounds: [first = []] }, f) =>
        `The first round has ${first.length === 1 ? "a mole in hole" : "moles in holes"} ${listed(first, f)}`,
      inFull: ({ rounds }) => `Moles by round: ${groups(rounds)}`,
      rule: "In each round, one float per mole takes a hole from a fresh list of 0 to 6.",
    },
  },
  pump: hazardRun(25),
  chicken: hazardRun(20),
  "dragon-tower": {
    es: {
      result: ({ eggs: [first = []] }, f) =>
        `El primer nivel de la torre tiene huevo en ${first.length === 1 ? "la casilla" : "las casillas"} ${listed(first, f)}`,
      inFull: ({ eggs }) => `Huevos por nivel: ${groups(eggs)}`,
      rule: "En cada uno de los nueve niveles, una fracción por huevo saca una casilla segura de una lista nueva, que empieza en 0.",
    },
    en: {
      result: ({ eggs: [first = []] }, f) =>
        `The tower's first level has ${first.length === 1 ? "an egg on tile" : "eggs on tiles"} ${listed(first, f)}`,
      inFull: ({ eggs }) => `Eggs by level: ${groups(eggs)}`,
      rule: "On each of the nine levels, one float per egg takes a safe tile from a fresh list, which starts at 0.",
    },
  },
  flip: {
    es: {
      result: ({ flips }, f) => `Sale ${opening(flips, f)}`,
      rule: "Una fracción por lanzamiento: hasta 0,5 es cruz, y por encima es cara.",
    },
    en: {
      result: ({ flips }, f) => `It lands ${opening(flips, f)}`,
      rule: "One float per flip: up to 0.5 is tails, and anything higher is heads.",
    },
  },
  snakes: {
    es: {
      result: ({ totals }) => `Los dados suman ${totals.join(", ")}`,
      rule: "Diez fracciones dan diez dados, que se agrupan en cinco tiradas. En cada tirada se vuelve a empezar desde la salida.",
    },
    en: {
      result: ({ totals }) => `The dice total ${totals.join(", ")}`,
      rule: "Ten floats give ten dice, paired into five rolls. Each roll counts from the start again.",
    },
  },
  "rock-paper-scissors": {
    es: {
      result: ({ hands }, f) => `La casa saca ${opening(hands, f)}`,
      rule: "Una fracción por ronda elige piedra, papel o tijera. Damos por hecho que es la mano de la casa y que un empate gasta una ronda.",
    },
    en: {
      result: ({ hands }, f) => `The house plays ${opening(hands, f)}`,
      rule: "One float per round picks rock, paper or scissors. We take it that this is the house's hand, and that a tie uses up a round.",
    },
  },
  diamonds: {
    es: {
      result: ({ gems }, f) => `Gemas: ${named(gems, f)}`,
      rule: "Cinco fracciones eligen cinco gemas entre siete colores, que pueden repetirse.",
    },
    en: {
      result: ({ gems }, f) => `Gems: ${named(gems, f)}`,
      rule: "Five floats pick five gems from seven colours, which may repeat.",
    },
  },
  blackjack: {
    es: {
      result: ({ cards }, f) => `Jugador ${openingDeal(cards, f).join(", crupier ")}`,
      rule: "Cada fracción elige una de las 52 cartas, que pueden repetirse. Las dos primeras son del jugador y las dos siguientes del crupier; después pide el jugador y, por último, el crupier.",
      rtp: "Con juego perfecto, barajas ilimitadas, una sola división, una carta por as dividido, doblando con cualquier par de cartas y sin rendición.",
    },
    en: {
      result: ({ cards }, f) => `Player ${openingDeal(cards, f).join(", dealer ")}`,
      rule: "Each float picks one of the 52 cards, which may repeat. The first two are the player's and the next two the dealer's; then the player draws, and last the dealer.",
      rtp: "With best play, unlimited decks, one split, one card on split aces, doubling on any two cards, and no surrender.",
    },
  },
  hilo: {
    es: {
      result: ({ cards }, f) => `Salen ${signs(cards.slice(0, 5), f)}…`,
      rule: "Cada fracción elige una de las 52 cartas, que pueden repetirse. La carta inicial no sale de las semillas.",
    },
    en: {
      result: ({ cards }, f) => `The cards run ${signs(cards.slice(0, 5), f)}…`,
      rule: "Each float picks one of the 52 cards, which may repeat. The starting card does not come from the seeds.",
    },
  },
  baccarat: {
    es: {
      result: ({ winner, player, banker }, f) =>
        `${{ player: "Gana el jugador", banker: "Gana la banca", tie: "Empate" }[winner]}: jugador ${signs(player, f)}, banca ${signs(banker, f)}`,
      rule: "Seis fracciones eligen seis cartas: dos para el jugador, dos para la banca y dos más por si las reglas del punto y banca piden una tercera. Cuenta la última cifra de cada suma.",
    },
    en: {
      result: ({ winner, player, banker }, f) =>
        `${{ player: "Player wins", banker: "Banker wins", tie: "A tie" }[winner]}: player ${signs(player, f)}, banker ${signs(banker, f)}`,
      rule: "Six floats pick six cards: two for the player, two for the banker, and two more in case punto banco's rules call for a third. The last digit of each sum counts.",
    },
  },
  "video-poker": {
    es: {
      result: ({ hand }, f) => `La mano inicial es ${signs(hand, f)}`,
      rule: "Cada fracción saca una carta de una sola baraja ordenada. Las cinco primeras son la mano, y las cinco siguientes reemplazan los descartes de izquierda a derecha.",
      rtp: "Conservando siempre las mejores cartas posibles.",
    },
    en: {
      result: ({ hand }, f) => `The hand dealt is ${signs(hand, f)}`,
      rule: "Each float takes a card from a single ordered deck. The first five are the hand, and the next five replace discards from left to right.",
      rtp: "With the best possible hold every time.",
    },
  },
  bars: {
    es: {
      result: (outcome, f) =>
        `La mejor de las 30 casillas vale ${f.multiplier(Math.max(...outcome.multipliers))}`,
      rule: "Cada una de 30 fracciones busca su fila en la tabla de la dificultad. El premio se divide entre las casillas elegidas y se muestra cortado a dos decimales.",
      rtp: "Si se paga el valor sin cortar.",
    },
    en: {
      result: (outcome, f) =>
        `The best of the 30 tiles is worth ${f.multiplier(Math.max(...outcome.multipliers))}`,
      rule: "Each of 30 floats finds its row in the difficulty's table. The prize is divided by the number of tiles picked, and shown cut to two decimals.",
      rtp: "If the uncut value is what is paid.",
    },
  },
  cases: {
    es: {
      result: ({ multiplier }, f) => `La caja paga ${f.multiplier(multiplier)}`,
      rule: "Una fracción busca su fila en la tabla de la dificultad.",
    },
    en: {
      result: ({ multiplier }, f) => `The case pays ${f.multiplier(multiplier)}`,
      rule: "One float finds its row in the difficulty's table.",
    },
  },
  tarot: {
    es: {
      result: ({ multiplier }, f) => `Las tres cartas pagan ${f.multiplier(multiplier)}`,
      rule: "Tres fracciones buscan su fila: en la tabla de arcanos menores, en la de mayores y otra vez en la de menores. Se paga el producto.",
    },
    en: {
      result: ({ multiplier }, f) => `The three cards pay ${f.multiplier(multiplier)}`,
      rule: "Three floats find their rows: in the minor arcana's table, the major's, and the minor's again. The product is paid.",
    },
  },
  packs: {
    es: {
      result: ({ multiplier }, f) => `El sobre paga ${f.multiplier(multiplier)}`,
      rule: "Cinco fracciones buscan su carta entre las 240 de la tabla; pueden repetirse. Se paga la suma.",
      rtp: "La tabla publicada da 100 %; da 98 % si la carta 31 paga 12× y no 32×, como parece probable.",
    },
    en: {
      result: ({ multiplier }, f) => `The pack pays ${f.multiplier(multiplier)}`,
      rule: "Five floats each find a card among the table's 240; they may repeat. The sum is paid.",
      rtp: "The published table gives 100%; it gives 98% if card 31 pays 12× rather than 32×, as seems likely.",
    },
  },
  darts: {
    es: {
      result: ({ zone, multiplier }, f) =>
        `El dardo da en ${f.term(zone)} y paga ${f.multiplier(multiplier)}`,
      rule: "La primera fracción es el giro, en sentido horario desde arriba, y elige uno de 18 sectores. La segunda da el radio, y con él el anillo. El sector solo cuenta en el anillo de colores.",
    },
    en: {
      result: ({ zone, multiplier }, f) =>
        `The dart hits ${f.term(zone)} and pays ${f.multiplier(multiplier)}`,
      rule: "The first float is the rotation, clockwise from the top, and picks one of 18 wedges. The second gives the radius, and so the ring. The wedge counts only in the coloured ring.",
    },
  },
  drill: {
    es: {
      result: (outcome, f) => `Los taladros llegan a ${multipliers(outcome.multipliers, f)}`,
      rule: "Una fracción por taladro: cuanto más cerca de 1, más hondo llega. El resultado va de 1 a 2.000.000 y se corta a dos decimales.",
    },
    en: {
      result: (outcome, f) => `The drills reach ${multipliers(outcome.multipliers, f)}`,
      rule: "One float per drill: the nearer to 1, the deeper it goes. The result runs from 1 to 2,000,000, cut to two decimals.",
    },
  },
  crash: curve(1),
  slide: curve(2),
  zoo: {
    es: {
      result: ({ animals }, f) => `Salen ${named(animals, f)}`,
      rule: "Cada grupo de cuatro bytes se divide entre 20, y el resto elige el animal: 0 león, 1 guepardo, 2 y 3 elefante, 4 y 5 cocodrilo, 6 a 9 rinoceronte, 10 a 19 pingüino.",
    },
    en: {
      result: ({ animals }, f) => `The draw is ${named(animals, f)}`,
      rule: "Each group of four bytes is divided by 20, and the remainder picks the animal: 0 lion, 1 cheetah, 2 and 3 elephant, 4 and 5 crocodile, 6 to 9 rhino, 10 to 19 penguin.",
    },
  },
  "scarab-spin": REELS,
  "tome-of-life": REELS,
  "blue-samurai": {
    es: {
      result: slotEs,
      rule: "Cada casilla, rodillo a rodillo, usa una fracción para elegir entre mil opciones repartidas según el peso de cada símbolo. Tres scatters dan 10 giros gratis; un rodillo exterior lleno de samuráis da 5 giros especiales de 12 casillas.",
      rtp: "Incluye los giros gratis y los especiales. Es un cálculo exacto con premios de terceros. Stake publica 96,70 %, y no sabemos a qué se debe la diferencia.",
    },
    en: {
      result: slotEn,
      rule: "Each cell, reel by reel, uses one float to pick among a thousand tickets shared out by each symbol's weight. Three scatters award 10 free spins; an outer reel full of samurai starts 5 special spins of 12 cells.",
      rtp: "It includes the free and special spins. It is exact, on third-party prizes. Stake publishes 96.70%, and we do not know why they differ.",
    },
  },
  locks: {
    es: {
      result: ({ multiplier }, f) =>
        multiplier > 0
          ? `Se llega a la salida: paga ${f.multiplier(multiplier)}`
          : "Una cerradura resiste: no paga",
      rule: "Una fracción por cerradura, que se abre si la fracción es menor que su probabilidad.",
    },
    en: {
      result: ({ multiplier }, f) =>
        multiplier > 0
          ? `The exit is reached: pays ${f.multiplier(multiplier)}`
          : "A lock holds: pays nothing",
      rule: "One float per lock, which opens if the float is below its chance.",
    },
  },
};

/** For code that treats all games alike. */
export function wordsOfGame(id: GameId): GameWords {
  return GAME_WORDS[id];
}

/** An outcome as a row of the replay. */
export function outcomeInFull(id: GameId, outcome: object, language: Language): string {
  const { inFull, result } = wordsOfGame(id)[language];
  return (inFull ?? result)(outcome, FORMATS[language]);
}
