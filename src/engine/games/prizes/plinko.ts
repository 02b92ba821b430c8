/** Source: the operator's calculator and 8,464 real bets. One float per row of pins, top row first. */
import { at, times } from "../../lists.ts";
import { combinations } from "../../math.ts";
import { defineGame, multiplierOf } from "../../model/game.ts";
import { fromPrizes, type Prize } from "../../model/odds.ts";
import { oneOf, wholeNumber } from "../../model/options.ts";
import { PLINKO_EDGE_TO_CENTRE, PLINKO_MIN_ROWS, type PlinkoRisk } from "./plinko.table.ts";

export const DIRECTIONS = ["L", "R"] as const;

export interface PlinkoOptions {
  rows: number;
  risk: PlinkoRisk;
}

export function plinkoMultiplier({ rows, risk }: PlinkoOptions, slot: number): number {
  return at(at(PLINKO_EDGE_TO_CENTRE[risk], rows - PLINKO_MIN_ROWS), Math.min(slot, rows - slot));
}

/** One prize per slot, left to right. */
export function plinkoPrizes(options: PlinkoOptions): Prize[] {
  return times(options.rows + 1, (slot) => ({
    multiplier: plinkoMultiplier(options, slot),
    chance: combinations(options.rows, slot) / 2 ** options.rows,
  }));
}

export const plinko = defineGame({
  id: "plinko",
  options: {
    rows: wholeNumber(PLINKO_MIN_ROWS, 16, 16),
    risk: oneOf(["low", "medium", "high", "expert"], "medium"),
  },
  play(stream, options) {
    let path = "";
    let slot = 0;
    while (path.length < options.rows) {
      const direction = stream.choose(DIRECTIONS);
      path += direction;
      if (direction === "R") slot++;
    }
    const multiplier = plinkoMultiplier(options, slot);
    stream.trace?.conclude(`${path} → ${slot} R → ${multiplier}×`);
    return { path, slot, multiplier };
  },
  headline: multiplierOf,
  ...fromPrizes(plinkoPrizes),
});
