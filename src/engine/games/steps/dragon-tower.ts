/** Source: the operator's calculator for the eggs; 291 real bets for the levels in `confirmed`. */

import { at, range, times } from "../../lists.ts";
import { memoise } from "../../memoise.ts";
import { sequenceOf } from "../../model/choices.ts";
import { defineGame } from "../../model/game.ts";
import type { Ladder } from "../../model/ladder.ts";
import { ladderWager } from "../../model/ladder.ts";
import type { DifficultyToMaster } from "../../model/options.ts";
import { DIFFICULTY_TO_MASTER } from "../../model/options.ts";

export const TOWER_HEIGHT = 9;

interface Tower {
  readonly tiles: readonly number[];
  readonly eggs: number;
  readonly confirmed: readonly number[];
}

export const TOWERS: Record<DifficultyToMaster, Tower> = {
  easy: { tiles: range(0, 3), eggs: 3, confirmed: [1, 2, 3, 4, 5, 6, 9] },
  medium: { tiles: range(0, 2), eggs: 2, confirmed: [1, 2, 3, 4, 5] },
  hard: { tiles: range(0, 1), eggs: 1, confirmed: [] },
  expert: { tiles: range(0, 2), eggs: 1, confirmed: [] },
  master: { tiles: range(0, 3), eggs: 1, confirmed: [1] },
};

/** Rounded half up to the cent, and paid so: 2.205 pays 2.21. Whole cents keep the ties exact. */
export const towerLadder = memoise((difficulty: DifficultyToMaster): Ladder => {
  const { tiles, eggs, confirmed } = TOWERS[difficulty];
  return range(1, TOWER_HEIGHT).map((levels) => ({
    multiplier: Math.round((98 * tiles.length ** levels) / eggs ** levels) / 100,
    chance: (eggs / tiles.length) ** levels,
    evidence: confirmed.includes(levels) ? "real" : "second-hand",
    // The formula gives 25.12 here, and several public tables print 25.11.
    leeway: difficulty === "medium" && levels === 8 ? 0.011 : undefined,
  }));
});

export const dragonTower = defineGame(
  {
    id: "dragon-tower",
    checkedAgainst: "calculator",
    options: { difficulty: DIFFICULTY_TO_MASTER },
    draw: (stream, { difficulty }) => ({
      eggs: times(TOWER_HEIGHT, (level) => {
        stream.trace?.begin("level", level + 1);
        return stream.draw(TOWERS[difficulty].tiles, TOWERS[difficulty].eggs);
      }),
    }),
  },
  ladderWager<
    { difficulty: DifficultyToMaster },
    { eggs: readonly (readonly number[])[] },
    { picks: readonly number[] }
  >({
    by: "levels",
    ladder: ({ difficulty }) => towerLadder(difficulty),
    choices: ({ difficulty }) => ({ picks: sequenceOf(TOWERS[difficulty].tiles, TOWER_HEIGHT) }),
    tried: ({ picks }) => picks.length,
    failed: ({ eggs }, { picks }) => picks.findIndex((tile, level) => !at(eggs, level).includes(tile)),
  }),
);
