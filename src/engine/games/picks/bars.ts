/** Source: the operator's calculator. Each float sets its own tile; the bet pays the sum of those picked. */
import { times } from "../../lists.ts";
import { cutToCents } from "../../math.ts";
import { defineGame } from "../../model/game.ts";
import { expectedReturn, prizesOfTable, rtpOf } from "../../model/odds.ts";
import { DIFFICULTY, wholeNumber } from "../../model/options.ts";
import { BARS_TABLES } from "./bars.table.ts";

const BOARD_TILES = 30;

export function shownOnTile(multiplier: number, tiles: number): number {
  return cutToCents(multiplier / tiles);
}

export const bars = defineGame({
  id: "bars",
  options: { difficulty: DIFFICULTY, tiles: wholeNumber(1, 5, 1) },
  play: (stream, { difficulty, tiles }) => ({
    multipliers: times(BOARD_TILES, () => {
      const { multiplier } = stream.lookUp(BARS_TABLES[difficulty]);
      const shown = shownOnTile(multiplier, tiles);
      stream.trace?.formula(`${multiplier} ÷ ${tiles} → ${shown}`);
      // Nobody has seen whether the cut or the uncut value is paid.
      if (multiplier / tiles - shown > 1e-9) stream.trace?.doubt("bars-cut", shown, multiplier / tiles);
      return shown;
    }),
  }),
  rtp: ({ difficulty }) => rtpOf(expectedReturn(prizesOfTable(BARS_TABLES[difficulty]))),
});
