import * as v from "valibot";
import { REEL_HEIGHTS, SAMURAI_SYMBOLS } from "../../../games/slots/blue-samurai.table.ts";
import type { ShownSpin } from "../../../games/slots/blue-samurai.ts";
import { blueSamurai, innerCells } from "../../../games/slots/blue-samurai.ts";
import { defineDecoder } from "./decoder.ts";
import { spinsOf } from "./shared/outcome-text.ts";
import { listOf } from "./shared/shapes.ts";

const samuraiRound = v.pipe(
  v.object({
    type: v.picklist(["regular", "bonus", "special"]),
    view: v.array(v.array(v.picklist(SAMURAI_SYMBOLS))),
  }),
  v.check(({ view }) => view.map((reel) => reel.length).join() === REEL_HEIGHTS.join()),
  v.transform(({ type, view }) => ({
    type,
    symbols: type === "special" ? innerCells(view.flat()) : view.flat(),
  })),
);

/** A special spin's outer reels are not compared, so any symbols may stand there. */
function viewOf(symbols: readonly string[], isSpecial: boolean): string[][] {
  const outer = isSpecial ? symbols.slice(0, REEL_HEIGHTS[0]) : [];
  const cells = [...outer, ...symbols, ...outer];
  return REEL_HEIGHTS.map((height) => cells.splice(0, height));
}

const symbolsOf = (rounds: readonly ShownSpin[]): string => spinsOf(rounds.map(({ symbols }) => symbols));

export const blueSamuraiDecoder = defineDecoder(blueSamurai, {
  stateKey: "stateSlotsSamurai",
  schema: v.object({ rounds: listOf(samuraiRound, 1) }),
  written: ({ rounds }) => ({
    rounds: rounds.map(({ type, symbols }) => ({ type, view: viewOf(symbols, type === "special") })),
  }),
  facts: ({ rounds }) => ({ spins: rounds }),
  outcome: {
    recorded: ({ rounds }) => symbolsOf(rounds),
    expected: ({ spins }) => symbolsOf(spins),
    // Only single-spin bets have been seen in archives, so only the paid spin can accuse.
    doubt: ({ rounds }, { spins }) =>
      symbolsOf(rounds.slice(0, 1)) === symbolsOf(spins.slice(0, 1)) ? "bonus-spins" : undefined,
  },
});
