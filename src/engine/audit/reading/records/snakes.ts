import * as v from "valibot";
import { DIE_FACES, snakes } from "../../../games/steps/snakes.ts";
import { sum } from "../../../lists.ts";
import { defineDecoder } from "./decoder.ts";
import { joined } from "./shared/outcome-text.ts";
import { difficulty, exactly, listOf } from "./shared/shapes.ts";

const rollsOf = (dice: readonly (readonly number[])[]): string => dice.map(joined).join(" | ");

export const snakesDecoder = defineDecoder(snakes, {
  stateKey: "stateSnakes",
  guessed: true,
  schema: v.pipe(
    v.object({ difficulty, rounds: listOf(v.object({ roll: exactly(2, v.picklist(DIE_FACES)) }), 1) }),
    v.transform((state) => ({ difficulty: state.difficulty, dice: state.rounds.map(({ roll }) => roll) })),
  ),
  written: ({ difficulty, dice }) => ({ difficulty, rounds: dice.map((roll) => ({ roll })) }),
  options: ({ difficulty }) => ({ difficulty }),
  choices: ({ dice }) => ({ steps: dice.length }),
  facts: ({ dice }) => ({ totals: dice.map(sum) }),
  outcome: {
    recorded: ({ dice }) => rollsOf(dice),
    expected: (outcome, { dice }) => rollsOf(outcome.dice.slice(0, dice.length)),
  },
});
