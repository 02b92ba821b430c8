/** Step by step, until a fall or a cash-out. */
import * as v from "valibot";
import type { chicken } from "../../../games/steps/chicken.ts";
import { COIN_SIDES, flip } from "../../../games/steps/flip.ts";
import { moles } from "../../../games/steps/moles.ts";
import type { pump } from "../../../games/steps/pump.ts";
import { rockPaperScissors, THROWS } from "../../../games/steps/rock-paper-scissors.ts";
import { DIE_FACES, snakes } from "../../../games/steps/snakes.ts";
import { sum } from "../../../lists.ts";
import { levelsOf } from "../boards.ts";
import type { RecordRule } from "../rule.ts";
import { defineRule } from "../rule.ts";
import { exactly, listOf, position, positions, quantity } from "../shapes.ts";
import { difficulty, joined } from "./fields.ts";

const sides = listOf(v.picklist(COIN_SIDES), 1);

export const flipRule = defineRule(flip, {
  schema: v.object({ playedRounds: sides, flips: sides }),
  choices: ({ playedRounds, flips }) => ({ guesses: playedRounds.slice(0, flips.length) }),
  facts: ({ flips }) => ({ flips }),
  outcome: {
    recorded: ({ flips }) => joined(flips),
    expected: (outcome, { flips }) => joined(outcome.flips.slice(0, flips.length)),
  },
});

const throws = listOf(v.picklist(THROWS), 1);

export const rockPaperScissorsRule = defineRule(rockPaperScissors, {
  schema: v.object({ playerRounds: throws, rounds: throws }),
  options: ({ rounds }) => ({ rounds: Math.max(rounds.length, rockPaperScissors.options.rounds.default) }),
  choices: ({ playerRounds, rounds }) => ({ guesses: playerRounds.slice(0, rounds.length) }),
  facts: ({ rounds }) => ({ hands: rounds }),
  outcome: {
    recorded: ({ rounds }) => joined(rounds),
    expected: ({ hands }, { rounds }) => joined(hands.slice(0, rounds.length)),
  },
});

export const molesRule = defineRule(moles, {
  schema: v.object({
    molesCount: v.number(),
    rounds: listOf(
      v.object({ pick: v.nullish(position), hit: v.nullish(v.boolean()), molePositions: positions(1) }),
      1,
    ),
  }),
  options: ({ molesCount }) => ({ moles: molesCount }),
  choices({ rounds }) {
    const unplayed = rounds.findIndex(({ pick }) => typeof pick !== "number");
    return { picks: rounds.slice(0, unplayed < 0 ? undefined : unplayed).map(({ pick }) => pick) };
  },
  facts: ({ rounds }) => ({ rounds: rounds.map(({ molePositions }) => molePositions) }),
  outcome: {
    recorded({ rounds }) {
      const misreported = rounds.some(
        ({ pick, hit, molePositions }) => typeof pick === "number" && hit === !molePositions.includes(pick),
      );
      return levelsOf(rounds.map(({ molePositions }) => molePositions)) + (misreported ? " ≠" : "");
    },
    expected: (outcome, { rounds }) => levelsOf(outcome.rounds.slice(0, rounds.length)),
  },
});

/** `round` is the steps survived. Only the payout tells whether the player then stopped, or fell at the next. */
export function runRule(game: typeof pump | typeof chicken): RecordRule {
  return defineRule(game, {
    schema: v.object({ difficulty, round: position, payoutMultiplier: quantity }),
    options: ({ difficulty }) => ({ difficulty }),
    choices: ({ round, payoutMultiplier }) => ({ steps: payoutMultiplier > 0 ? round : round + 1 }),
    facts: ({ round }) => ({ safe: round }),
    outcome: {
      recorded: ({ round, payoutMultiplier }) => `${payoutMultiplier > 0 ? "≥ " : ""}${round}`,
      expected: ({ safe }, { round, payoutMultiplier }) =>
        payoutMultiplier > 0 && safe >= round ? `≥ ${round}` : `${safe}`,
    },
  });
}

const rollsOf = (dice: readonly (readonly number[])[]): string => dice.map(joined).join(" | ");

export const snakesRule = defineRule(snakes, {
  schema: v.pipe(
    v.object({ difficulty, rounds: listOf(v.object({ roll: exactly(2, v.picklist(DIE_FACES)) }), 1) }),
    v.transform((state) => ({ difficulty: state.difficulty, dice: state.rounds.map(({ roll }) => roll) })),
  ),
  options: ({ difficulty }) => ({ difficulty }),
  choices: ({ dice }) => ({ steps: dice.length }),
  facts: ({ dice }) => ({ totals: dice.map(sum) }),
  outcome: {
    recorded: ({ dice }) => rollsOf(dice),
    expected: (outcome, { dice }) => rollsOf(outcome.dice.slice(0, dice.length)),
  },
});
