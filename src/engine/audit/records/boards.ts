/** Games in which the player picks tiles. The order of a draw changes nothing, so lists are compared sorted. */

import * as v from "valibot";
import { KENO_DRAWN, KENO_NUMBERS, keno } from "../../games/picks/keno.ts";
import { dragonTower, TOWER_HEIGHT, TOWERS } from "../../games/steps/dragon-tower.ts";
import { MINES_TILES, mines } from "../../games/steps/mines.ts";
import { defineRule } from "./rule.ts";
import { asSet, exactly, listOf, position, positions } from "./shapes.ts";

/** Archives count from 0, and the board from 1. */
const kenoNumbers = (least?: number, most?: number): v.GenericSchema<unknown, number[]> =>
  v.pipe(
    positions(least, most, KENO_NUMBERS.length),
    v.transform((indexes) => indexes.map((index) => index + 1)),
  );

export const kenoRule = defineRule(keno, {
  schema: v.object({
    risk: v.string(),
    drawnNumbers: kenoNumbers(KENO_DRAWN, KENO_DRAWN),
    selectedNumbers: kenoNumbers(),
  }),
  choices: ({ risk, selectedNumbers }) => ({ risk, picks: selectedNumbers }),
  facts: ({ drawnNumbers }) => ({ hits: drawnNumbers }),
  outcome: { recorded: ({ drawnNumbers }) => asSet(drawnNumbers), expected: ({ hits }) => asSet(hits) },
});

export const minesRule = defineRule(mines, {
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
  options: ({ minesCount }) => ({ mines: minesCount }),
  choices: ({ rounds }) => ({ picks: rounds }),
  facts: ({ _mines, minesCount }) =>
    _mines.length === minesCount && new Set(_mines).size === minesCount ? { mines: _mines } : undefined,
  outcome: { recorded: ({ _mines }) => asSet(_mines), expected: (outcome) => asSet(outcome.mines) },
});

export const levelsOf = (levels: readonly (readonly number[])[]): string => levels.map(asSet).join(" | ");

const towers = Object.values(TOWERS);
const level = positions(
  1,
  Math.max(...towers.map(({ eggs }) => eggs)),
  Math.max(...towers.map(({ tiles }) => tiles.length)),
);

export const dragonTowerRule = defineRule(dragonTower, {
  schema: v.object({
    difficulty: v.string(),
    _rounds: exactly(TOWER_HEIGHT, level),
    playedRounds: v.optional(listOf(level, 0, TOWER_HEIGHT), []),
    tilesSelected: positions(),
  }),
  options: ({ difficulty }) => ({ difficulty }),
  choices: ({ tilesSelected }) => ({ picks: tilesSelected }),
  facts: ({ _rounds }) => ({ eggs: _rounds }),
  outcome: {
    // The levels that the player saw repeat the first of all nine. If they differ, both are shown, and fail.
    recorded({ _rounds, playedRounds }) {
      const [all, seen] = [levelsOf(_rounds), levelsOf(playedRounds)];
      return all.startsWith(seen) ? all : `${all} ≠ ${seen}`;
    },
    expected: ({ eggs }) => levelsOf(eggs),
  },
});
