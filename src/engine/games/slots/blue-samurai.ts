/**
 * The calculator confirms the symbols of regular and bonus spins. Triggers and locking follow the game's
 * rules as others report them, and every prize is second-hand.
 */
import type { Stream } from "../../fairness/stream.ts";
import { at, countOf, sum, times } from "../../lists.ts";
import { defineGame, multiplierOf } from "../../model/game.ts";
import { rtpOf } from "../../model/odds.ts";
import {
  BONUS_LINE_PAYS,
  INNER_WEIGHTS,
  OUTER_WEIGHTS,
  REEL_HEIGHTS,
  REGULAR_LINE_PAYS,
  SAMURAI_PAYLINES,
  SAMURAI_SYMBOLS,
  type SamuraiSymbol,
  SPECIAL_PAYS,
} from "./blue-samurai.table.ts";
import { type LineWin, MAX_BONUS_SPINS, payingRuns, SCATTERS_FOR_BONUS } from "./paylines.ts";

export const SAMURAI_SPINS_AWARDED = 10;
export const SPECIAL_SPINS = 5;
const OUTER_HEIGHT = 3;
const INNER_CELLS = 12;

export interface SamuraiSpin {
  type: "regular" | "bonus" | "special";
  symbols: readonly SamuraiSymbol[];
  wins: LineWin<SamuraiSymbol>[];
  multiplier: number;
}

/** A thousand tickets, each symbol holding as many as its weight: the same as a running total. */
function tickets(weights: readonly number[]): SamuraiSymbol[] {
  return SAMURAI_SYMBOLS.flatMap((symbol, index) => times(at(weights, index), () => symbol));
}

const OUTER = tickets(OUTER_WEIGHTS);
const INNER = tickets(INNER_WEIGHTS);
const CELLS = REEL_HEIGHTS.flatMap((height) =>
  times(height, () => (height === OUTER_HEIGHT ? OUTER : INNER)),
);

/** Cells run down each reel, left to right. */
export function toReels<T>(cells: readonly T[]): T[][] {
  let start = 0;
  return REEL_HEIGHTS.map((height) => {
    start += height;
    return cells.slice(start - height, start);
  });
}

export function scoreLines(symbols: readonly SamuraiSymbol[], type: "regular" | "bonus"): SamuraiSpin {
  const pays = type === "bonus" ? BONUS_LINE_PAYS : REGULAR_LINE_PAYS;
  const runs = payingRuns(toReels(symbols), SAMURAI_PAYLINES, pays, 1);
  const wins = runs.map(({ line, symbol, count, pay }) => ({ line, symbol, count, multiplier: pay }));
  return { type, symbols, wins, multiplier: sum(wins.map(multiplierOf)) };
}

export function innerCells<T>(cells: readonly T[]): T[] {
  return cells.slice(OUTER_HEIGHT, -OUTER_HEIGHT);
}

export function specialPay(inner: readonly SamuraiSymbol[]): number {
  return at(SPECIAL_PAYS, countOf(inner, "samurai"));
}

export function awardsBonus(symbols: readonly SamuraiSymbol[]): boolean {
  return countOf(symbols, "scatter") >= SCATTERS_FOR_BONUS;
}

export function startsSpecial(symbols: readonly SamuraiSymbol[]): boolean {
  const outerReels = [symbols.slice(0, OUTER_HEIGHT), symbols.slice(-OUTER_HEIGHT)];
  return outerReels.some((reel) => countOf(reel, "samurai") === OUTER_HEIGHT);
}

/** A samurai locks its cell until the fifth spin, which pays. A locked cell's float is read and discarded. */
function playSpecial(stream: Stream, spins: SamuraiSpin[]): void {
  let previous: readonly SamuraiSymbol[] = [];
  for (let spin = 1; spin <= SPECIAL_SPINS; spin++) {
    stream.trace?.begin("spin", spins.length + 1);
    const symbols = times(INNER_CELLS, (cell) => {
      const drawn = stream.choose(INNER);
      if (previous[cell] !== "samurai") return drawn;
      stream.trace?.step({ kind: "means", item: "locked" });
      return "samurai";
    });
    if (awardsBonus(symbols)) stream.trace?.doubt("samurai-special-scatters");
    spins.push({
      type: "special",
      symbols,
      wins: [],
      multiplier: spin === SPECIAL_SPINS ? specialPay(symbols) : 0,
    });
    previous = symbols;
  }
}

export const blueSamurai = defineGame({
  id: "blue-samurai",
  options: {},
  play(stream: Stream) {
    const spins: SamuraiSpin[] = [];
    let awarded = 0;
    for (let played = 0; played <= awarded; played++) {
      stream.trace?.begin("spin", spins.length + 1);
      const symbols = CELLS.map((cell) => stream.choose(cell));
      spins.push(scoreLines(symbols, played === 0 ? "regular" : "bonus"));
      if (awardsBonus(symbols)) awarded = Math.min(MAX_BONUS_SPINS, awarded + SAMURAI_SPINS_AWARDED);
      if (!startsSpecial(symbols)) continue;
      if (awardsBonus(symbols)) stream.trace?.doubt("samurai-double-trigger");
      playSpecial(stream, spins);
    }
    const multiplier = sum(spins.map(multiplierOf));
    if (awarded === MAX_BONUS_SPINS) stream.trace?.doubt("bonus-cap");
    stream.trace?.doubt("second-hand-payout");
    stream.trace?.conclude(`${spins.map(multiplierOf).join(" + ")} = ${multiplier}`);
    return { spins, multiplier };
  },
  // Exact for these tables; a test works it out. The operator publishes 96.70 %, and the gap is unexplained.
  rtp: () => rtpOf(0.9694),
  headline: multiplierOf,
});
