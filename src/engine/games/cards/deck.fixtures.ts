import { wordFor } from "../../fairness/stream.fixtures.ts";
import { DECK } from "./deck.ts";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");

/** Cards as archives number them. */
export const cardNumbers = (text) =>
  text.split(" ").map((card) => 4 * RANKS.indexOf(card.slice(0, -1)) + "DHSC".indexOf(card.at(-1)));

/** The words that deal these cards from an unlimited deck. */
export const wordsForCards = (...names) => names.map((name) => wordFor(DECK.indexOf(name), 52));
