import type { Rank, Suit } from "../../engine/games/cards/deck.ts";
import { bilingual } from "../bilingual.ts";

type RankNames = Partial<Record<Rank, string>>;

const RANGOS: RankNames = { J: "jota", Q: "reina", K: "rey", A: "as" };
const PALOS = { D: "diamantes", H: "corazones", S: "picas", C: "tréboles" };
const RANKS: RankNames = { J: "jack", Q: "queen", K: "king", A: "ace" };
const SUITS = { D: "diamonds", H: "hearts", S: "spades", C: "clubs" };

/** Names for what the engine calls by an id: option values, colours, hands, symbols and the like. */
// biome-ignore format: one family of terms to a line
export const termWords = bilingual(
  {
    oneIn: (count: string) => `1 de cada ${count}`,
    straight: (pocket: number) => `pleno al ${pocket}`,
    card: (rank: Rank, suit: Suit) => `${RANGOS[rank] ?? rank} de ${PALOS[suit]}`,
    names: {
      easy: "fácil", medium: "medio", hard: "difícil", expert: "experto", master: "maestro",
      classic: "clásico", low: "bajo", high: "alto", true: "sí", false: "no",
      above: "por encima", below: "por debajo",
      rollBetween: "entre dos números", rollOutside: "fuera de dos números", rollBetweenTwo: "en uno de dos tramos",
      L: "izquierda", R: "derecha", heads: "cara", tails: "cruz", rock: "piedra", paper: "papel", scissors: "tijera",
      green: "verde", purple: "morado", yellow: "amarillo", red: "rojo", cyan: "celeste", pink: "rosa", blue: "azul",
      orange: "naranja", black: "negro", dark: "gris oscuro", light: "gris claro",
      player: "jugador", banker: "banca", tie: "empate",
      lion: "león", cheetah: "guepardo", elephant: "elefante", crocodile: "cocodrilo", rhino: "rinoceronte",
      penguin: "pingüino",
      common: "común", uncommon: "poco común", rare: "rara", epic: "épica", legendary: "legendaria", "the-one": "única",
      royalFlush: "escalera real", straightFlush: "escalera de color", fourOfAKind: "póquer", fullHouse: "full",
      flush: "color", straight: "escalera", threeOfAKind: "trío", twoPair: "doble pareja",
      onePair: "pareja de jotas o mejor", none: "nada",
      gems5: "cinco iguales", "gems4+1": "cuatro iguales", "gems3+2": "un trío y una pareja", "gems3+1+1": "un trío", "gems2+2+1": "dos parejas",
      "gems2+1+1+1": "una pareja", "gems1+1+1+1+1": "cinco distintas",
      colorRed: "rojo", colorBlack: "negro", parityEven: "par", parityOdd: "impar",
      range0118: "1 a 18", range1936: "19 a 36", range0112: "1 a 12", range1324: "13 a 24", range2536: "25 a 36",
      row1: "columna del 1", row2: "columna del 2", row3: "columna del 3",
      higher: "mayor", higherEqual: "mayor o igual", lower: "menor", lowerEqual: "menor o igual", equal: "igual", skip: "saltar",
      natural: "blackjack natural", win: "mano ganada", push: "empate", loss: "mano perdida",
      insured: "seguro acertado (sobre lo asegurado)",
      hit: "pedir", stand: "plantarse", double: "doblar", split: "dividir", insurance: "seguro", noInsurance: "sin seguro",
      playerWins: "gana el jugador", bankerWins: "gana la banca", tieWins: "empate",
      times1: "1 vez", times2: "2 veces", times3: "3 veces", minor: "arcano menor", major: "arcano mayor",
      firstRoll: "primera tirada", laterRolls: "las demás", factor: "multiplica por",
      s1: "abanico", s2: "hexágono", s3: "gota", s4: "triángulo", s5: "círculo", s6: "luna", s7: "gema", s8: "cuadrado", s9: "rombo",
      regular: "giro normal", bonus: "giro gratis", special: "giro especial", locked: "casilla fija: se descarta",
      wild: "comodín", scatter: "scatter", samurai: "samurái",
      one: "figura 1", two: "figura 2", three: "figura 3", four: "figura 4", five: "figura 5",
      ace: "A", king: "K", queen: "Q", jack: "J", ten: "10", nine: "9",
      open: "se abre", held: "resiste",
    },
  },
  {
    oneIn: (count) => `1 in ${count}`,
    straight: (pocket) => `straight on ${pocket}`,
    card: (rank, suit) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`,
    names: {
      easy: "easy", medium: "medium", hard: "hard", expert: "expert", master: "master",
      classic: "classic", low: "low", high: "high", true: "yes", false: "no",
      above: "over", below: "under",
      rollBetween: "between two numbers", rollOutside: "outside two numbers", rollBetweenTwo: "in either of two ranges",
      L: "left", R: "right", heads: "heads", tails: "tails", rock: "rock", paper: "paper", scissors: "scissors",
      green: "green", purple: "purple", yellow: "yellow", red: "red", cyan: "cyan", pink: "pink", blue: "blue",
      orange: "orange", black: "black", dark: "dark grey", light: "light grey",
      player: "player", banker: "banker", tie: "tie",
      lion: "lion", cheetah: "cheetah", elephant: "elephant", crocodile: "crocodile", rhino: "rhino",
      penguin: "penguin",
      common: "common", uncommon: "uncommon", rare: "rare", epic: "epic", legendary: "legendary", "the-one": "the one",
      royalFlush: "royal flush", straightFlush: "straight flush", fourOfAKind: "four of a kind", fullHouse: "full house",
      flush: "flush", straight: "straight", threeOfAKind: "three of a kind", twoPair: "two pairs",
      onePair: "jacks or better", none: "nothing",
      gems5: "five of a kind", "gems4+1": "four of a kind", "gems3+2": "a full house", "gems3+1+1": "three of a kind", "gems2+2+1": "two pairs",
      "gems2+1+1+1": "one pair", "gems1+1+1+1+1": "no pair",
      colorRed: "red", colorBlack: "black", parityEven: "even", parityOdd: "odd",
      range0118: "1 to 18", range1936: "19 to 36", range0112: "1 to 12", range1324: "13 to 24", range2536: "25 to 36",
      row1: "column of 1", row2: "column of 2", row3: "column of 3",
      higher: "higher", higherEqual: "higher or same", lower: "lower", lowerEqual: "lower or same", equal: "same", skip: "skip",
      natural: "natural blackjack", win: "hand won", push: "push", loss: "hand lost",
      insured: "insurance won (on its own stake)",
      hit: "hit", stand: "stand", double: "double", split: "split", insurance: "insurance", noInsurance: "no insurance",
      playerWins: "player wins", bankerWins: "banker wins", tieWins: "tie",
      times1: "once", times2: "twice", times3: "3 times", minor: "minor arcana", major: "major arcana",
      firstRoll: "first roll", laterRolls: "later rolls", factor: "multiplies by",
      s1: "fan", s2: "hexagon", s3: "drop", s4: "triangle", s5: "circle", s6: "moon", s7: "gem", s8: "square", s9: "rhombus",
      regular: "paid spin", bonus: "free spin", special: "special spin", locked: "locked cell: discarded",
      wild: "wild", scatter: "scatter", samurai: "samurai",
      one: "picture 1", two: "picture 2", three: "picture 3", four: "picture 4", five: "picture 5",
      ace: "A", king: "K", queen: "Q", jack: "J", ten: "10", nine: "9",
      open: "opens", held: "holds",
    },
  },
);
