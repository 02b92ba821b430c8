/** Source: the operator's calculator and 1,817 real bets. Tiles run from 0, row by row from the top left. */

import { range } from "../../lists.ts";
import { combinations } from "../../math.ts";
import { memoise } from "../../memoise.ts";
import { someOf } from "../../model/choices.ts";
import { defineGame } from "../../model/game.ts";
import type { Ladder } from "../../model/ladder.ts";
import { ladderWager } from "../../model/ladder.ts";
import { wholeNumber } from "../../model/options.ts";

export const MINES_TILES = range(0, 24);
const RETURN = 0.99;

/** Unrounded: the short figure on the game's screen is not what is paid. */
const minesLadder = memoise(
  (mineCount: number): Ladder =>
    range(1, MINES_TILES.length - mineCount).map((picks) => {
      const safeWays = combinations(MINES_TILES.length - mineCount, picks);
      const ways = combinations(MINES_TILES.length, picks);
      return { multiplier: (RETURN * ways) / safeWays, chance: safeWays / ways, evidence: "real" };
    }),
);

export const mines = defineGame(
  {
    id: "mines",
    checkedAgainst: "calculator",
    options: { mines: wholeNumber(1, 24, 3) },
    draw: (stream, options) => ({ mines: stream.draw(MINES_TILES, options.mines) }),
    recognisable: {
      kind: "tiles",
      items: MINES_TILES,
      ordered: false,
      repeats: false,
      length: (options) => options.mines,
      of: (outcome) => outcome.mines,
    },
  },
  ladderWager<{ mines: number }, { mines: readonly number[] }, { picks: readonly number[] }>({
    by: "hits",
    ladder: (options) => minesLadder(options.mines),
    choices: () => ({ picks: someOf(MINES_TILES, MINES_TILES.length) }),
    tried: ({ picks }) => picks.length,
    failed: (outcome, { picks }) => picks.findIndex((tile) => outcome.mines.includes(tile)),
  }),
);
