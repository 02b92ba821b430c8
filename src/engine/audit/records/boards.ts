/** Games in which the player picks tiles. The order of a draw changes nothing, so lists are compared sorted. */
import * as v from "valibot";
import { KENO_DRAWN, KENO_MAX_PICKS, KENO_RISKS, kenoPayout, kenoRtp } from "../../games/picks/keno.ts";
import { dragonTower, TOWER_HEIGHT, towerPayout } from "../../games/steps/dragon-tower.ts";
import { minesPayout } from "../../games/steps/mines.ts";
import { defineRule, isDistinct, listOf, positions, whole } from "./rule.ts";

/** A typed array sorts numbers without calling back for each pair. */
const asSet = (numbers: readonly number[]): string => new Uint8Array(numbers).sort().join(" ");

/** Archives count from 0, and the board from 1. */
const kenoNumbers = (min: number, max: number): v.GenericSchema<unknown, number[]> =>
  v.pipe(
    positions(39, min, max),
    v.transform((indexes) => indexes.map((index) => index + 1)),
  );

export const kenoRule = defineRule({
  game: "keno",
  schema: v.pipe(
    v.object({
      risk: v.picklist(KENO_RISKS),
      drawnNumbers: kenoNumbers(KENO_DRAWN, KENO_DRAWN),
      selectedNumbers: kenoNumbers(1, KENO_MAX_PICKS),
    }),
    v.check(({ selectedNumbers }) => isDistinct(selectedNumbers)),
  ),
  choices: ({ risk, selectedNumbers }) => ({ risk, picks: selectedNumbers }),
  payout: ({ drawnNumbers, risk, selectedNumbers }) => kenoPayout(drawnNumbers, risk, selectedNumbers),
  rtp: ({ risk, selectedNumbers }) => kenoRtp(risk, selectedNumbers.length),
  outcome: { recorded: ({ drawnNumbers }) => asSet(drawnNumbers), expected: ({ hits }) => asSet(hits) },
});

export const minesRule = defineRule({
  game: "mines",
  schema: v.pipe(
    v.object({
      minesCount: whole(1, 24),
      _mines: positions(24, 1, 24),
      rounds: listOf(
        v.pipe(
          v.object({ field: whole(0, 24) }),
          v.transform(({ field }) => field),
        ),
        0,
        25,
      ),
    }),
    v.check(({ rounds }) => isDistinct(rounds)),
  ),
  options: ({ minesCount }) => ({ mines: minesCount }),
  choices: ({ rounds }) => ({ picks: rounds }),
  payout: ({ _mines, minesCount, rounds }) =>
    rounds.length > 0 && _mines.length === minesCount && isDistinct(_mines)
      ? minesPayout(_mines, rounds)
      : undefined,
  outcome: { recorded: ({ _mines }) => asSet(_mines), expected: ({ mines }) => asSet(mines) },
});

const levelsOf = (eggs: readonly (readonly number[])[]): string => eggs.map(asSet).join(" | ");

export const dragonTowerRule = defineRule({
  game: "dragon-tower",
  schema: v.object({
    difficulty: v.picklist(dragonTower.options.difficulty.values),
    _rounds: listOf(positions(3, 1, 3), TOWER_HEIGHT),
    playedRounds: v.optional(listOf(positions(3, 1, 3), 0, TOWER_HEIGHT), []),
    tilesSelected: positions(3, 0, TOWER_HEIGHT),
  }),
  options: ({ difficulty }) => ({ difficulty }),
  payout: ({ _rounds, difficulty, tilesSelected }) =>
    tilesSelected.length > 0 ? towerPayout(_rounds, difficulty, tilesSelected) : undefined,
  outcome: {
    // The levels that the player saw repeat the first of all nine. If they differ, both are shown, and fail.
    recorded({ _rounds, playedRounds }) {
      const [all, seen] = [levelsOf(_rounds), levelsOf(playedRounds)];
      return all.startsWith(seen) ? all : `${all} ≠ ${seen}`;
    },
    expected: ({ eggs }) => levelsOf(eggs),
  },
});
