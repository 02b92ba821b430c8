/** Source: the operator's calculator and 8,464 real bets. One float per row of pins, top row first. */

import type { Stream } from "../../fairness/stream.ts";
import { at, times } from "../../lists.ts";
import { combinations } from "../../math.ts";
import { defineGame } from "../../model/game.ts";
import { oneOf, wholeNumber } from "../../model/options.ts";
import { prizeRow } from "../../model/pay-table.ts";
import type { Payout, Prize } from "../../model/prizes.ts";
import { multiplierOf } from "../../model/prizes.ts";
import { fixedPrizes } from "../../model/wager.ts";
import type { PlinkoRisk } from "./plinko.table.ts";
import { PLINKO_EDGE_TO_CENTRE, PLINKO_MIN_ROWS } from "./plinko.table.ts";

export const DIRECTIONS = ["L", "R"] as const;

export interface PlinkoOptions {
  rows: number;
  risk: PlinkoRisk;
}

function payoutAt(slot: number, { rows, risk }: PlinkoOptions): Payout {
  const edgeToCentre = at(PLINKO_EDGE_TO_CENTRE[risk], rows - PLINKO_MIN_ROWS);
  return { multiplier: at(edgeToCentre, Math.min(slot, rows - slot)), evidence: "real" };
}

/** One prize per slot, left to right. */
export function plinkoPrizes(options: PlinkoOptions): Prize[] {
  return times(options.rows + 1, (slot) => ({
    ...payoutAt(slot, options),
    chance: combinations(options.rows, slot) / 2 ** options.rows,
  }));
}

/** The slot, from 0 at the far left, is the number of rights. */
export function slotOf(path: string): number {
  let slot = 0;
  for (const direction of path) if (direction === "R") slot++;
  return slot;
}

export const plinko = defineGame(
  {
    id: "plinko",
    checkedAgainst: "calculator",
    options: {
      rows: wholeNumber(PLINKO_MIN_ROWS, 16, 16),
      risk: oneOf(["low", "medium", "high", "expert"], "medium"),
    },
    draw(stream: Stream, options: PlinkoOptions) {
      let path = "";
      while (path.length < options.rows) path += stream.choose(DIRECTIONS);
      const slot = slotOf(path);
      const { multiplier } = payoutAt(slot, options);
      stream.trace?.conclude(`${path} → ${slot} R → ${multiplier}×`);
      return { path, slot, multiplier };
    },
    headline: multiplierOf,
  },
  fixedPrizes<PlinkoOptions, { slot: number }>({
    prizes: plinkoPrizes,
    payout: ({ slot }, options) => payoutAt(slot, options),
    payTable: (outcome, options) => ({
      by: "slot",
      rows: plinkoPrizes(options).map((prize, slot) => prizeRow(prize, slot === outcome.slot, slot)),
    }),
  }),
);
