/**
 * Scarab Spin and Tome of Life, which differ only in artwork and in Tome's bonus buy. The calculator
 * confirms the stops; 19 real bets confirm the payout rule and the small prizes.
 */
import type { Stream } from "../../fairness/stream.ts";
import { at, countOf, sum } from "../../lists.ts";
import { defineGame, multiplierOf } from "../../model/game.ts";
import { rtpOf } from "../../model/odds.ts";
import { oneOf, wholeNumber } from "../../model/options.ts";
import { type LineWin, MAX_BONUS_SPINS, payingRuns, SCATTERS_FOR_BONUS } from "./paylines.ts";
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

function isFiveWilds({ symbol, count }: { symbol: ReelSymbol; count: number }): boolean {
  return symbol === "wild" && count === REELS.length;
}

export function scoreSpin(stops: readonly number[], lines: number, type: ReelSpin["type"]): ReelSpin {
  const window = REELS.map((strip, reel) =>
    [-1, 0, 1].map((row) => at(strip, (at(stops, reel) + row + strip.length) % strip.length)),
  );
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
export function totalOfSpins(spins: readonly ReelSpin[], lines: number, bought: boolean): number {
  return sum(spins.map((spin) => Math.round(spin.multiplier * lines))) / (lines * (bought ? BONUS_PRICE : 1));
}

function playReels(
  stream: Stream,
  lines: number,
  bought: boolean,
): { spins: ReelSpin[]; multiplier: number } {
  const paidSpins = bought ? 0 : 1;
  const spins: ReelSpin[] = [];
  let awarded = bought ? SPINS_AWARDED : 0;
  while (spins.length < paidSpins + awarded) {
    stream.trace?.begin("spin", spins.length + 1);
    const stops = REELS.map((strip) => stream.pick(strip.length));
    const spin = scoreSpin(stops, lines, spins.length < paidSpins ? "regular" : "bonus");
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

const LINES = wholeNumber(1, PAYLINES.length, PAYLINES.length);
/** Exact, but too slow to work out in a page; a test does. The operator publishes 97.84 %. */
const RTP = rtpOf(0.97827);

export const scarabSpin = defineGame({
  id: "scarab-spin",
  options: { lines: LINES },
  play: (stream, { lines }) => playReels(stream, lines, false),
  rtp: () => RTP,
  headline: multiplierOf,
});

export const tomeOfLife = defineGame({
  id: "tome-of-life",
  options: { lines: LINES, bought: oneOf<boolean>([false, true], false) },
  play: (stream, { lines, bought }) => playReels(stream, lines, bought),
  rtp: () => RTP,
  headline: multiplierOf,
});
