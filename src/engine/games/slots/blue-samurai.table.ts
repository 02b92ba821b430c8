/** Weights: from the operator's calculator, by verifierform-stake. Prizes and paylines: xBot, unconfirmed. */
import type { LinePays } from "./paylines.ts";

export const SAMURAI_SYMBOLS = [
  "s1",
  "s2",
  "s3",
  "s4",
  "s5",
  "s6",
  "s7",
  "s8",
  "s9",
  "samurai",
  "scatter",
  "wild",
] as const;
export type SamuraiSymbol = (typeof SAMURAI_SYMBOLS)[number];

export const REEL_HEIGHTS: readonly number[] = [3, 4, 4, 4, 3];

/** Per thousand, in the symbols' order. */
export const OUTER_WEIGHTS: readonly number[] = [75, 75, 80, 80, 80, 80, 80, 80, 150, 170, 0, 50];
export const INNER_WEIGHTS: readonly number[] = [90, 90, 70, 60, 90, 80, 80, 65, 150, 120, 40, 65];

/** In whole stakes, for runs of 1 to 5. */
export const REGULAR_LINE_PAYS: LinePays<SamuraiSymbol> = {
  wild: [0, 0, 0, 2.5, 12.5],
  s1: [0, 0, 0, 1.5, 3],
  s2: [0, 0, 0, 1.5, 3],
  s3: [0, 0, 0, 1.5, 4],
  s4: [0, 0, 0, 1.5, 4],
  s5: [0, 0, 0, 2, 4],
  s6: [0, 0, 0, 2, 4],
  s7: [0, 0, 0, 2, 4],
  s8: [0, 0, 0, 1.5, 3],
  s9: [0, 0, 0, 1.5, 3],
  samurai: [0, 0, 0.5, 1, 1.5],
};

export const BONUS_LINE_PAYS: LinePays<SamuraiSymbol> = {
  wild: [0, 0, 5, 10, 20],
  s1: [0, 0, 1, 2, 8],
  s2: [0, 0, 1, 2, 8],
  s3: [0, 0, 1.5, 3, 10],
  s4: [0, 0, 1.5, 3, 10],
  s5: [0, 0, 2, 4, 12],
  s6: [0, 0, 2, 4, 12],
  s7: [0, 0, 2, 4, 12],
  s8: [0, 0, 1.5, 3, 10],
  s9: [0, 0, 1.5, 3, 10],
  samurai: [0, 0, 0.5, 2, 4],
};

/** For 0 to 12 locked samurai. */
export const SPECIAL_PAYS: readonly number[] = [0, 1, 1.5, 2, 2.5, 5, 8, 12, 16, 30, 100, 250, 500];

/** The row on each reel, from that reel's top. */
// biome-ignore format: several paylines to a line
export const SAMURAI_PAYLINES: readonly (readonly number[])[] = [
  [0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [1, 1, 1, 1, 1], [1, 2, 2, 2, 1], [2, 2, 2, 2, 2], [2, 3, 3, 3, 2],
  [0, 0, 1, 0, 0], [0, 1, 0, 1, 0], [1, 1, 2, 1, 1], [1, 2, 1, 2, 1], [2, 2, 3, 2, 2], [2, 3, 2, 3, 2],
  [0, 0, 0, 1, 0], [0, 1, 1, 0, 0], [1, 1, 1, 2, 1], [1, 2, 2, 1, 1], [2, 2, 2, 3, 2], [2, 3, 3, 2, 2],
  [0, 0, 1, 1, 0], [0, 1, 0, 0, 0], [1, 1, 2, 2, 1], [1, 2, 1, 1, 1], [2, 2, 3, 3, 2], [2, 3, 2, 2, 2],
  [0, 1, 2, 1, 0], [1, 2, 3, 2, 1], [1, 1, 0, 1, 1], [2, 2, 1, 2, 2], [0, 1, 2, 2, 1], [1, 2, 3, 3, 2],
  [1, 1, 0, 0, 0], [2, 2, 1, 1, 1], [0, 2, 1, 2, 1], [1, 3, 2, 3, 2], [1, 0, 1, 0, 0], [2, 1, 2, 1, 1],
  [2, 1, 0, 1, 2], [0, 2, 3, 2, 0], [1, 0, 0, 0, 1], [1, 3, 3, 3, 1],
];
