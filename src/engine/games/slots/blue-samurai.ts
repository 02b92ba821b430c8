/**
 * The calculator confirms the symbols of regular and bonus spins. Triggers and locking follow the game's
 * rules as others report them, and every prize is second-hand.
 */
import type { Stream } from "../../fairness/stream.ts";
import { at, countOf, sum, times } from "../../lists.ts";
import { defineGame } from "../../model/game.ts";
import type { Heading, PayTable } from "../../model/pay-table.ts";
import type { Payout } from "../../model/prizes.ts";
import { multiplierOf, rtpOf } from "../../model/prizes.ts";
import { paid } from "../../model/settlement.ts";
import type { None, Wager } from "../../model/wager.ts";
import { NO_CHOICES } from "../../model/wager.ts";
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
import { type LineWin, MAX_BONUS_SPINS, payingRuns, runTable, SCATTERS_FOR_BONUS } from "./paylines.ts";

export const SAMURAI_SPINS_AWARDED = 10;
export const SPECIAL_SPINS = 5;
const OUTER_HEIGHT = 3;
const INNER_CELLS = 12;

const LINE_PAYS_BY_SPIN = { regular: REGULAR_LINE_PAYS, bonus: BONUS_LINE_PAYS };

export interface ShownSpin {
  type: "regular" | "bonus" | "special";
  symbols: readonly SamuraiSymbol[];
}

export interface SamuraiSpin extends ShownSpin {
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

function scoreLines(symbols: readonly SamuraiSymbol[], type: "regular" | "bonus"): SamuraiSpin {
  const runs = payingRuns(toReels(symbols), SAMURAI_PAYLINES, LINE_PAYS_BY_SPIN[type], 1);
  const wins = runs.map(({ line, symbol, count, pay }) => ({ line, symbol, count, multiplier: pay }));
  return { type, symbols, wins, multiplier: sum(wins.map(multiplierOf)) };
}

/** A special pays once, on its last spin, by the samurai then locked. */
function scoreSpins(shown: readonly ShownSpin[]): SamuraiSpin[] {
  let specials = 0;
  return shown.map(({ type, symbols }) => {
    if (type !== "special") return scoreLines(symbols, type);
    const last = ++specials % SPECIAL_SPINS === 0;
    return { type, symbols, wins: [], multiplier: last ? at(SPECIAL_PAYS, countOf(symbols, "samurai")) : 0 };
  });
}

/** No real win has been seen, and these prizes do not give the published RTP. */
function payoutOf(multiplier: number): Payout {
  return { multiplier, evidence: multiplier > 0 ? "disputed" : "second-hand" };
}

export function innerCells<T>(cells: readonly T[]): T[] {
  return cells.slice(OUTER_HEIGHT, -OUTER_HEIGHT);
}

export function awardsBonus(symbols: readonly SamuraiSymbol[]): boolean {
  return countOf(symbols, "scatter") >= SCATTERS_FOR_BONUS;
}

export function startsSpecial(symbols: readonly SamuraiSymbol[]): boolean {
  const outerReels = [symbols.slice(0, OUTER_HEIGHT), symbols.slice(-OUTER_HEIGHT)];
  return outerReels.some((reel) => countOf(reel, "samurai") === OUTER_HEIGHT);
}

/** A samurai locks its cell until the fifth spin, which pays. A locked cell's float is read and discarded. */
function playSpecial(stream: Stream, spins: ShownSpin[]): void {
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
    spins.push({ type: "special", symbols });
    previous = symbols;
  }
}

function spinReels(stream: Stream): ShownSpin[] {
  const spins: ShownSpin[] = [];
  let awarded = 0;
  for (let played = 0; played <= awarded; played++) {
    stream.trace?.begin("spin", spins.length + 1);
    const symbols = CELLS.map((cell) => stream.choose(cell));
    spins.push({ type: played === 0 ? "regular" : "bonus", symbols });
    if (awardsBonus(symbols)) awarded = Math.min(MAX_BONUS_SPINS, awarded + SAMURAI_SPINS_AWARDED);
    if (!startsSpecial(symbols)) continue;
    if (awardsBonus(symbols)) stream.trace?.doubt("samurai-double-trigger");
    playSpecial(stream, spins);
  }
  if (awarded === MAX_BONUS_SPINS) stream.trace?.doubt("bonus-cap");
  return spins;
}

const wager: Wager<None, { spins: readonly ShownSpin[] }, None, None> = {
  choices: NO_CHOICES,
  settle: ({ spins }) => paid(payoutOf(sum(scoreSpins(spins).map(multiplierOf)))),
  payTables({ outcome }) {
    const spins = scoreSpins(outcome.spins);
    const lineTable = (by: Heading, type: "regular" | "bonus"): PayTable => {
      const won = spins.flatMap((spin) => (spin.type === type ? spin.wins.map((win) => win.symbol) : []));
      return runTable(by, LINE_PAYS_BY_SPIN[type], won, () => "disputed");
    };
    const specials = SPECIAL_PAYS.map((pay, name) => ({
      name,
      pays: [payoutOf(pay)],
      hit: pay > 0 && spins.some(({ type, multiplier }) => type === "special" && multiplier === pay),
    }));
    return [
      lineTable("paid-symbol", "regular"),
      lineTable("bonus-symbol", "bonus"),
      { by: "locked", rows: specials },
    ];
  },
  // Exact for these tables; a test works it out. The operator publishes 96.70 %, and the gap is unexplained.
  whyNoPrizes: "too-many-results",
  rtp: () => rtpOf(0.9694),
};

export const blueSamurai = defineGame(
  {
    id: "blue-samurai",
    checkedAgainst: "calculator",
    options: {},
    draw(stream: Stream) {
      const spins = scoreSpins(spinReels(stream));
      const multiplier = sum(spins.map(multiplierOf));
      stream.trace?.doubtOf(payoutOf(multiplier));
      stream.trace?.conclude(`${spins.map(multiplierOf).join(" + ")} = ${multiplier}`);
      return { spins, multiplier };
    },
    headline: multiplierOf,
  },
  wager,
);
