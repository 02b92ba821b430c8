import type { Rank, Suit } from "../../engine/games/cards/deck.ts";
import { bilingual } from "../bilingual.ts";

type RankNames = Partial<Record<Rank, string>>;

const RANGOS: RankNames = { J: "jota", Q: "reina", K: "rey", A: "as" };
const PALOS = { D: "diamantes", H: "corazones", S: "picas", C: "tréboles" };
const RANKS: RankNames = { J: "jack", Q: "queen", K: "king", A: "ace" };
const SUITS = { D: "diamonds", H: "hearts", S: "spades", C: "clubs" };

/** Names for the cards, and for the values of options that several games have. */
export const termWords = bilingual(
  {
    oneIn: (count: string) => `1 de cada ${count}`,
    card: (rank: Rank, suit: Suit) => `${RANGOS[rank] ?? rank} de ${PALOS[suit]}`,
    names: {
      easy: "fácil",
      medium: "medio",
      hard: "difícil",
      expert: "experto",
      master: "maestro",
      low: "bajo",
      high: "alto",
      true: "sí",
      false: "no",
    },
  },
  {
    oneIn: (count) => `1 in ${count}`,
    card: (rank, suit) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`,
    names: {
      easy: "easy",
      medium: "medium",
      hard: "hard",
      expert: "expert",
      master: "master",
      low: "low",
      high: "high",
      true: "yes",
      false: "no",
    },
  },
);
