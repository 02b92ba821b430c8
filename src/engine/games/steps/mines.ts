/** Source: the operator's calculator and 1,817 real bets. Tiles run from 0, row by row from the top left. */

import { range, times } from "../../lists.ts";
import { combinations } from "../../math.ts";
import type { Payout } from "../../model/evidence.ts";
import { defineGame } from "../../model/game.ts";
import { type Prize, rtpOfLadder } from "../../model/odds.ts";
import { wholeNumber } from "../../model/options.ts";

export const MINES_TILES = range(0, 24);
const RETURN = 0.99;

/** Unrounded: the short figure on the game's screen is not what is paid. */
function minesPrize(mineCount: number, picks: number): Prize {
  const safeWays = combinations(MINES_TILES.length - mineCount, picks);
  const ways = combinations(MINES_TILES.length, picks);
  return { multiplier: (RETURN * ways) / safeWays, chance: safeWays / ways };
}

export function minesLadder(mineCount: number): Prize[] {
  return times(MINES_TILES.length - mineCount, (step) => minesPrize(mineCount, step + 1));
}

export const mines = defineGame({
  id: "mines",
  options: { mines: wholeNumber(1, 24, 3) },
  play: (stream, options) => ({ mines: stream.draw(MINES_TILES, options.mines) }),
  rtp: (options) => rtpOfLadder(minesLadder(options.mines)),
  recognisable: {
    kind: "tiles",
    items: MINES_TILES,
    ordered: false,
    repeats: false,
    length: (options) => options.mines,
    of: (outcome) => outcome.mines,
  },
});

export function minesPayout(mined: readonly number[], picks: readonly number[]): Payout {
  const lost = picks.some((tile) => mined.includes(tile));
  return { multiplier: lost ? 0 : minesPrize(mined.length, picks.length).multiplier };
}
