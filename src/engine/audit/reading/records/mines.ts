import * as v from "valibot";
import { MINES_TILES, mines } from "../../../games/steps/mines.ts";
import { defineDecoder } from "./decoder.ts";
import { asSet } from "./shared/outcome-text.ts";
import { listOf, position, positions } from "./shared/shapes.ts";

export const minesDecoder = defineDecoder(mines, {
  stateKey: "stateMines",
  schema: v.object({
    minesCount: v.number(),
    _mines: positions(1, MINES_TILES.length, MINES_TILES.length),
    rounds: listOf(
      v.pipe(
        v.object({ field: position }),
        v.transform(({ field }) => field),
      ),
    ),
  }),
  written: (state) => ({ ...state, rounds: state.rounds.map((field) => ({ field })) }),
  options: ({ minesCount }) => ({ mines: minesCount }),
  choices: ({ rounds }) => ({ picks: rounds }),
  facts: ({ _mines, minesCount }) =>
    _mines.length === minesCount && new Set(_mines).size === minesCount ? { mines: _mines } : undefined,
  outcome: { recorded: ({ _mines }) => asSet(_mines), expected: (outcome) => asSet(outcome.mines) },
});
