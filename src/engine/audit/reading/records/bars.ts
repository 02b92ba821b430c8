import * as v from "valibot";
import { BARS_TILES, bars } from "../../../games/picks/bars.ts";
import { cutToCents, hasDecimals } from "../../../math.ts";
import { defineDecoder } from "./decoder.ts";
import { joined } from "./shared/outcome-text.ts";
import { difficulty, exactly, positions, quantity } from "./shared/shapes.ts";

export const barsDecoder = defineDecoder(bars, {
  stateKey: "stateBars",
  guessed: true,
  schema: v.pipe(
    v.object({ difficulty, tiles: positions(1), board: exactly(BARS_TILES.length, quantity) }),
    // Whether a record holds the cut values or the uncut ones is unknown.
    v.transform(({ board, ...state }) => ({
      ...state,
      board: board.map((value) => (hasDecimals(value, 2) ? value : cutToCents(value))),
    })),
  ),
  options: (state) => ({ difficulty: state.difficulty, tiles: state.tiles.length }),
  choices: ({ tiles }) => ({ picks: tiles }),
  facts: ({ board }) => ({ multipliers: board }),
  outcome: { recorded: ({ board }) => joined(board), expected: ({ multipliers }) => joined(multipliers) },
});
