import * as v from "valibot";
import { dragonTower, TOWER_HEIGHT, TOWERS } from "../../../games/steps/dragon-tower.ts";
import { defineDecoder } from "./decoder.ts";
import { levelsOf } from "./shared/outcome-text.ts";
import { exactly, listOf, positions } from "./shared/shapes.ts";

const towers = Object.values(TOWERS);
const level = positions(
  1,
  Math.max(...towers.map(({ eggs }) => eggs)),
  Math.max(...towers.map(({ tiles }) => tiles.length)),
);

export const dragonTowerDecoder = defineDecoder(dragonTower, {
  stateKey: "stateDragonTower",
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
