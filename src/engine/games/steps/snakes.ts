/** The calculator confirms the five totals. The board's prizes rest on their exact return. */
import { meanOf } from "../../chance/distribution.ts";
import type { Stream } from "../../fairness/stream.ts";
import { at, range, times } from "../../lists.ts";
import { withoutNoise } from "../../math.ts";
import { wholeChoice } from "../../model/choices.ts";
import { defineGame } from "../../model/game.ts";
import { DIFFICULTY_TO_MASTER, type DifficultyToMaster } from "../../model/options.ts";
import { prizeRow } from "../../model/pay-table.ts";
import type { Payout, Prize } from "../../model/prizes.ts";
import { combinePrizes, rtpOf } from "../../model/prizes.ts";
import { paid } from "../../model/settlement.ts";
import type { Wager } from "../../model/wager.ts";

export const DIE_FACES = range(1, 6);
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

export function tilePrize(difficulty: DifficultyToMaster, total: number, roll: number): Prize {
  const multiplier = snakesTile(difficulty, total, roll);
  return {
    multiplier,
    chance: (6 - Math.abs(total - 7)) / 36,
    evidence: multiplier > 0 ? "second-hand" : "real",
  };
}

function rollPrizes(difficulty: DifficultyToMaster, roll: number): Prize[] {
  return SNAKES_TOTALS.map((total) => tilePrize(difficulty, total, roll));
}

/** How the operator rounds the product is unknown, so it is left unrounded. */
function multiply(a: number, b: number): number {
  return withoutNoise(a * b);
}

const wager: Wager<
  { difficulty: DifficultyToMaster },
  { totals: readonly number[] },
  { steps: number },
  { /** What the player holds after each roll made, up to any snake. */ readonly held: readonly number[] }
> = {
  choices: () => ({ steps: wholeChoice(1, ROLLS) }),
  settle({ totals }, { steps }, { difficulty }) {
    const held: number[] = [];
    let payout: Payout = { multiplier: 1, evidence: "real" };
    while (held.length < steps && payout.multiplier > 0) {
      const tile = tilePrize(difficulty, at(totals, held.length), held.length);
      payout = { multiplier: multiply(payout.multiplier, tile.multiplier), evidence: tile.evidence };
      held.push(payout.multiplier);
    }
    return { ...paid(payout), held };
  },
  prizes: ({ steps }, { difficulty }) =>
    combinePrizes(
      times(steps, (roll) => rollPrizes(difficulty, roll)),
      multiply,
    ),
  payTables({ options: { difficulty }, outcome, settlement }) {
    const rolled = outcome.totals.slice(0, settlement?.held.length ?? 0);
    const rows = SNAKES_TOTALS.map((total) => {
      const first = tilePrize(difficulty, total, 0);
      return {
        ...prizeRow(first, rolled.includes(total), total),
        pays: [first, tilePrize(difficulty, total, 1)],
      };
    });
    return [{ by: "total", columns: ["firstRoll", "laterRolls"], rows }];
  },
  // Later rolls return exactly 100 %, so the first one decides.
  rtp: ({ difficulty }) => rtpOf(meanOf(rollPrizes(difficulty, 0))),
};

function rollPair(stream: Stream, roll: number): [number, number] {
  stream.trace?.begin("round", roll + 1);
  return [stream.choose(DIE_FACES), stream.choose(DIE_FACES)];
}

export const snakes = defineGame(
  {
    id: "snakes",
    checkedAgainst: "calculator",
    options: { difficulty: DIFFICULTY_TO_MASTER },
    draw(stream) {
      const dice = times(ROLLS, (roll) => rollPair(stream, roll));
      for (const [a, b] of dice) stream.trace?.conclude(`${a} + ${b} = ${a + b}`);
      return { dice, totals: dice.map(([a, b]) => a + b) };
    },
  },
  wager,
);
