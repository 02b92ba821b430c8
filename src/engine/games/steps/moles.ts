/** The draw is confirmed by the calculator. The prizes and their cut are second-hand (fakesino, xBot). */

import { at, range, times } from "../../lists.ts";
import { memoise } from "../../memoise.ts";
import { sequenceOf } from "../../model/choices.ts";
import { defineGame } from "../../model/game.ts";
import type { Ladder } from "../../model/ladder.ts";
import { ladderWager } from "../../model/ladder.ts";
import { wholeNumber } from "../../model/options.ts";

export const HOLES = range(0, 6);

function roundCount(moleCount: number): number {
  return moleCount === 1 ? 8 : 9;
}

export const molesLadder = memoise(
  (moleCount: number): Ladder =>
    range(1, roundCount(moleCount)).map((hits) => ({
      multiplier: Math.floor((98 * HOLES.length ** hits) / moleCount ** hits) / 100,
      chance: (moleCount / HOLES.length) ** hits,
      evidence: "second-hand",
      // One source cuts to the cent, and the other keeps six decimals.
      leeway: 0.01,
    })),
);

export const moles = defineGame(
  {
    id: "moles",
    checkedAgainst: "calculator",
    options: { moles: wholeNumber(1, 6, 3) },
    draw: (stream, options) => ({
      rounds: times(roundCount(options.moles), (round) => {
        stream.trace?.begin("round", round + 1);
        return stream.draw(HOLES, options.moles);
      }),
    }),
  },
  ladderWager<{ moles: number }, { rounds: readonly (readonly number[])[] }, { picks: readonly number[] }>({
    by: "hits",
    ladder: (options) => molesLadder(options.moles),
    choices: (options) => ({ picks: sequenceOf(HOLES, roundCount(options.moles)) }),
    tried: ({ picks }) => picks.length,
    failed: ({ rounds }, { picks }) => picks.findIndex((hole, round) => !at(rounds, round).includes(hole)),
  }),
);
