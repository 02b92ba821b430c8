/**
 * Scarab Spin and Tome of Life, which differ only in artwork and in Tome's bonus buy. The calculator
 * confirms the stops; 19 real bets confirm the payout rule and the small prizes.
 */

import { meanOf } from "../../chance/distribution.ts";
import type { Stream } from "../../fairness/stream.ts";
import { at, countOf, sum } from "../../lists.ts";
import { memoise } from "../../memoise.ts";
import type { Evidence } from "../../model/evidence.ts";
import { weaker } from "../../model/evidence.ts";
import { defineGame } from "../../model/game.ts";
import { oneOf, wholeNumber } from "../../model/options.ts";
import { multiplierOf, prizesOfRows, rtpOf } from "../../model/prizes.ts";
import type { None, Wager } from "../../model/wager.ts";
import { NO_CHOICES } from "../../model/wager.ts";
import type { LinePays } from "./paylines.ts";
import { type LineWin, MAX_BONUS_SPINS, payingRuns, runTable, SCATTERS_FOR_BONUS } from "./paylines.ts";
import { BOUGHT_BONUS_PRIZES, SPIN_PRIZES } from "./reel-prizes.table.ts";
import { LINE_PAYS, PAYLINES, REELS, type ReelSymbol, SCATTER_PAYS } from "./reel-slots.table.ts";

export const SPINS_AWARDED = 15;
export const WILD_FACTOR = 2;
export const BONUS_FACTOR = 3;
/** In stakes. A bought bonus has no paid spin. */
export const BONUS_PRICE = 37;

export interface ReelSpin {
  type: "regular" | "bonus";
  stops: readonly number[];
  window: ReelSymbol[][];
  scatters: number;
  wins: LineWin<ReelSymbol>[];
  scatterMultiplier: number;
  multiplier: number;
}

export function isFiveWilds({ symbol, count }: { symbol: ReelSymbol; count: number }): boolean {
  return symbol === "wild" && count === REELS.length;
}

/** Each reel shows its stop between its two neighbours. */
export function windowAt(stops: readonly number[]): ReelSymbol[][] {
  return REELS.map((strip, reel) =>
    [-1, 0, 1].map((row) => at(strip, (at(stops, reel) + row + strip.length) % strip.length)),
  );
}

function scoreSpin(stops: readonly number[], lines: number, type: ReelSpin["type"]): ReelSpin {
  const window = windowAt(stops);
  const factor = type === "bonus" ? BONUS_FACTOR : 1;
  const runs = payingRuns(window, PAYLINES.slice(0, lines), LINE_PAYS, WILD_FACTOR);
  const linePays = runs.map((run) => run.pay * (isFiveWilds(run) ? 1 : factor));
  const wins = runs.map(({ line, symbol, count }, index) => ({
    line,
    symbol,
    count,
    multiplier: at(linePays, index) / lines,
  }));
  const scatters = sum(window.map((reel) => countOf(reel, "scatter")));
  const scatterMultiplier = at(SCATTER_PAYS, scatters) * factor;
  const multiplier = (sum(linePays) + scatterMultiplier * lines) / lines;
  return { type, stops, window, scatters, wins, scatterMultiplier, multiplier };
}

/** Per unit of the whole bet. Summed in whole line stakes, which keeps binary noise out. */
function totalOfSpins(spins: readonly ReelSpin[], lines: number, bought: boolean): number {
  return sum(spins.map((spin) => Math.round(spin.multiplier * lines))) / (lines * (bought ? BONUS_PRICE : 1));
}

function paidSpins(bought: boolean): number {
  return bought ? 0 : 1;
}

function typeOfSpin(index: number, bought: boolean): ReelSpin["type"] {
  return index < paidSpins(bought) ? "regular" : "bonus";
}

function playReels(
  stream: Stream,
  lines: number,
  bought: boolean,
): { spins: ReelSpin[]; multiplier: number } {
  const spins: ReelSpin[] = [];
  let awarded = bought ? SPINS_AWARDED : 0;
  while (spins.length < paidSpins(bought) + awarded) {
    stream.trace?.begin("spin", spins.length + 1);
    const stops = REELS.map((strip) => stream.pick(strip.length));
    const spin = scoreSpin(stops, lines, typeOfSpin(spins.length, bought));
    spins.push(spin);
    if (spin.scatters >= SCATTERS_FOR_BONUS) awarded = Math.min(MAX_BONUS_SPINS, awarded + SPINS_AWARDED);
    // The published rules leave five wilds untripled, yet the published RTP fits tripling them.
    if (spin.type === "bonus" && spin.wins.some(isFiveWilds)) stream.trace?.doubt("five-wilds");
  }
  const multiplier = totalOfSpins(spins, lines, bought);
  if (bought) stream.trace?.doubt("bought-bonus");
  if (awarded === MAX_BONUS_SPINS) stream.trace?.doubt("bonus-cap");
  stream.trace?.conclude(
    `(${spins.map(multiplierOf).join(" + ")})${bought ? ` ÷ ${BONUS_PRICE}` : ""} = ${multiplier}`,
  );
  return { spins, multiplier };
}

/** Real bets have shown line prizes up to this many stakes per line, and up to this many scatters. */
const HIGHEST_REAL = { pay: 100, scatters: 3 };
const RUN_PAYS: LinePays<string> = { ...LINE_PAYS, scatter: SCATTER_PAYS.slice(1) };

function evidenceOf(symbol: string, count: number): Evidence {
  const seen =
    symbol === "scatter"
      ? count <= HIGHEST_REAL.scatters
      : (RUN_PAYS[symbol]?.[count - 1] ?? 0) <= HIGHEST_REAL.pay;
  return seen ? "real" : "second-hand";
}

/** A sum of prizes may hold one that no real bet has shown. */
const allLinesPrizes = memoise((bought?: boolean) =>
  prizesOfRows(bought ? BOUGHT_BONUS_PRIZES : SPIN_PRIZES, (multiplier) =>
    multiplier > 0 ? "second-hand" : "real",
  ),
);

const wager: Wager<
  { lines: number; bought?: boolean },
  { spins: readonly Pick<ReelSpin, "stops">[] },
  None,
  { /** The symbols that paid. */ readonly won: readonly string[] }
> = {
  choices: NO_CHOICES,
  settle(outcome, _choices, { lines, bought = false }) {
    const spins = outcome.spins.map(({ stops }, index) => scoreSpin(stops, lines, typeOfSpin(index, bought)));
    const runs = spins.flatMap(({ wins, scatters, scatterMultiplier }) =>
      scatterMultiplier > 0 ? [...wins, { symbol: "scatter", count: scatters }] : wins,
    );
    return {
      finished: true,
      multiplier: totalOfSpins(spins, lines, bought),
      evidence: runs.map(({ symbol, count }) => evidenceOf(symbol, count)).reduce(weaker, "real"),
      stakes: bought ? BONUS_PRICE : 1,
      won: runs.map(({ symbol }) => symbol),
    };
  },
  payTables: ({ settlement }) => [runTable("symbol", RUN_PAYS, settlement?.won ?? [], evidenceOf)],
  longRunPrizes: ({ lines, bought }) => (lines === PAYLINES.length ? allLinesPrizes(bought) : undefined),
  whyNoPrizes: "too-many-results",
  // Every line returns the same on average, so fewer of them change only the spread.
  rtp: ({ bought }) => rtpOf(meanOf(allLinesPrizes(bought))),
};

const LINES = wholeNumber(1, PAYLINES.length, PAYLINES.length);

export const scarabSpin = defineGame(
  {
    id: "scarab-spin",
    checkedAgainst: "calculator",
    options: { lines: LINES },
    draw: (stream: Stream, { lines }: { lines: number }) => playReels(stream, lines, false),
    headline: multiplierOf,
  },
  wager,
);

export const tomeOfLife = defineGame(
  {
    id: "tome-of-life",
    checkedAgainst: "calculator",
    options: { lines: LINES, bought: oneOf<boolean>([false, true], false) },
    draw: (stream: Stream, { lines, bought }: { lines: number; bought: boolean }) =>
      playReels(stream, lines, bought),
    headline: multiplierOf,
  },
  wager,
);
