/** The draw is confirmed by the calculator. The prizes and their cut are second-hand (fakesino, xBot). */
import { range, times } from "../../lists.ts";
import { defineGame } from "../../model/game.ts";
import { type Prize, rtpOfLadder } from "../../model/odds.ts";
import { wholeNumber } from "../../model/options.ts";

export const HOLES = range(0, 6);

function roundCount(moleCount: number): number {
  return moleCount === 1 ? 8 : 9;
}

export function molesLadder(moleCount: number): Prize[] {
  return range(1, roundCount(moleCount)).map((hits) => ({
    multiplier: Math.floor((98 * HOLES.length ** hits) / moleCount ** hits) / 100,
    chance: (moleCount / HOLES.length) ** hits,
  }));
}

export const moles = defineGame({
  id: "moles",
  options: { moles: wholeNumber(1, 6, 3) },
  play: (stream, options) => ({
    rounds: times(roundCount(options.moles), (round) => {
      stream.trace?.begin("round", round + 1);
      return stream.draw(HOLES, options.moles);
    }),
  }),
  rtp: (options) => rtpOfLadder(molesLadder(options.moles)),
});
