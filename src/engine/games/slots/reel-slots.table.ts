/** Strips: read off the operator's calculator by verifierform-stake. Prizes and paylines: xBot. */
import type { LinePays } from "./paylines.ts";

export type ReelSymbol =
  | "wild"
  | "one"
  | "two"
  | "three"
  | "four"
  | "five"
  | "ace"
  | "king"
  | "queen"
  | "jack"
  | "ten"
  | "nine"
  | "scatter";

// biome-ignore format: ten positions to a line
export const REELS: readonly (readonly ReelSymbol[])[] = [
  [
    "five", "queen", "ten", "three", "jack", "ace", "four", "ten", "queen", "two",
    "nine", "ten", "scatter", "queen", "jack", "wild", "queen", "ace", "two", "king",
    "one", "queen", "five", "king", "four", "ten", "one", "nine", "three", "ten",
  ],
  [
    "queen", "jack", "three", "queen", "ace", "wild", "queen", "jack", "five", "nine",
    "queen", "three", "king", "one", "jack", "two", "ten", "one", "nine", "scatter",
    "ace", "four", "ten", "king", "two", "jack", "queen", "five", "jack", "four",
  ],
  [
    "king", "nine", "five", "ten", "three", "king", "jack", "wild", "queen", "ten",
    "three", "nine", "jack", "one", "ace", "ten", "four", "ace", "king", "one",
    "nine", "ten", "two", "queen", "nine", "four", "king", "five", "nine", "scatter",
  ],
  [
    "king", "nine", "five", "ace", "two", "jack", "one", "ten", "four", "jack",
    "three", "queen", "five", "jack", "ten", "four", "ace", "queen", "scatter", "ten",
    "king", "three", "jack", "four", "nine", "ace", "two", "nine", "ace", "wild",
  ],
  [
    "three", "ten", "jack", "two", "king", "ten", "wild", "king", "nine", "one",
    "ten", "five", "ace", "jack", "scatter", "nine", "ace", "four", "queen", "ace",
    "four", "ten", "five", "queen", "three", "nine", "wild", "jack", "two", "queen",
    "king", "five", "jack", "ten", "three", "queen", "four", "nine", "one", "ace",
    "nine",
  ],
];

/** In stakes per line, for runs of 1 to 5. */
export const LINE_PAYS: LinePays<ReelSymbol> = {
  wild: [0, 10, 200, 2000, 10000],
  one: [0, 2, 25, 100, 750],
  two: [0, 2, 25, 100, 750],
  three: [0, 0, 15, 100, 400],
  four: [0, 0, 10, 75, 250],
  five: [0, 0, 10, 50, 250],
  ace: [0, 0, 10, 50, 125],
  king: [0, 0, 5, 50, 100],
  queen: [0, 0, 5, 25, 100],
  jack: [0, 0, 5, 25, 100],
  ten: [0, 0, 5, 25, 100],
  nine: [0, 2, 5, 25, 100],
};

/** In whole stakes, for 0 to 5 scatters. */
export const SCATTER_PAYS: readonly number[] = [0, 0, 2, 6, 50, 500];

/** The row on each reel, from the top. */
// biome-ignore format: several paylines to a line
export const PAYLINES: readonly (readonly number[])[] = [
  [1, 1, 1, 1, 1], [0, 0, 0, 0, 0], [2, 2, 2, 2, 2], [0, 1, 2, 1, 0], [2, 1, 0, 1, 2], [0, 0, 1, 2, 2],
  [2, 2, 1, 0, 0], [1, 0, 1, 2, 1], [1, 2, 1, 0, 1], [0, 1, 1, 1, 2], [2, 1, 1, 1, 0], [1, 0, 0, 1, 2],
  [1, 2, 2, 1, 0], [1, 1, 0, 1, 2], [1, 1, 2, 1, 0], [0, 0, 1, 2, 1], [2, 2, 1, 0, 1], [1, 0, 1, 2, 2],
  [1, 2, 1, 0, 0], [0, 0, 0, 1, 2],
];
