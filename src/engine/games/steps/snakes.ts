/** The calculator confirms the five totals. The board's prizes rest on their exact return. */
import type { Stream } from "../../fairness/stream.ts";
import { at, range, times } from "../../lists.ts";
import { defineGame } from "../../model/game.ts";
import { expectedReturn, rtpOf } from "../../model/odds.ts";
import { DIFFICULTY_TO_MASTER, type DifficultyToMaster } from "../../model/options.ts";

const FACES = range(1, 6);
const ROLLS = 5;
export const SNAKES_TOTALS = range(2, 12);

/**
 * Totals 2 to 7, mirrored for 8 to 12; 0 is a snake. Source: verifierform-stake at b47fc1f. Its newer
 * easy row would return 126 %, and is rejected as a capture fault.
 */
const TILES: Record<DifficultyToMaster, { first: readonly number[]; later: readonly number[] }> = {
  easy: { first: [2, 1.3, 1.2, 1.1, 1.01, 0], later: [2, 1.3, 1.2, 1.1, 1.08, 0] },
  medium: { first: [4, 2.5, 1.4, 1.11, 0, 0], later: [4, 2.5, 1.4, 1.2, 0, 0] },
  hard: { first: [7.5, 3, 1.38, 0, 0, 0], later: [7.5, 3, 1.5, 0, 0, 0] },
  expert: { first: [10, 3.82, 0, 0, 0, 0], later: [10, 4, 0, 0, 0, 0] },
  master: { first: [17.64, 0, 0, 0, 0, 0], later: [18, 0, 0, 0, 0, 0] },
};

/** What `total` multiplies the winnings by on roll `roll`, from 0. */
export function snakesTile(difficulty: DifficultyToMaster, total: number, roll: number): number {
  return at(TILES[difficulty][roll === 0 ? "first" : "later"], 5 - Math.abs(total - 7));
}

export function chanceOfTotal(total: number): number {
  return (6 - Math.abs(total - 7)) / 36;
}

function rollPair(stream: Stream, roll: number): [number, number] {
  stream.trace?.begin("round", roll + 1);
  return [stream.choose(FACES), stream.choose(FACES)];
}

export const snakes = defineGame({
  id: "snakes",
  options: { difficulty: DIFFICULTY_TO_MASTER },
  play(stream) {
    const dice = times(ROLLS, (roll) => rollPair(stream, roll));
    for (const [a, b] of dice) stream.trace?.conclude(`${a} + ${b} = ${a + b}`);
    return { dice, totals: dice.map(([a, b]) => a + b) };
  },
  // Later rolls return exactly 100 %, so the first one decides.
  rtp: ({ difficulty }) =>
    rtpOf(
      expectedReturn(
        SNAKES_TOTALS.map((total) => ({
          multiplier: snakesTile(difficulty, total, 0),
          chance: chanceOfTotal(total),
        })),
      ),
    ),
});
