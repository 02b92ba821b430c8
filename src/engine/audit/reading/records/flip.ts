import * as v from "valibot";
import { COIN_SIDES, flip } from "../../../games/steps/flip.ts";
import { defineDecoder } from "./decoder.ts";
import { joined } from "./shared/outcome-text.ts";
import { listOf } from "./shared/shapes.ts";

const sides = listOf(v.picklist(COIN_SIDES), 1);

export const flipDecoder = defineDecoder(flip, {
  stateKey: "stateFlip",
  guessed: true,
  schema: v.object({ playedRounds: sides, flips: sides }),
  choices: ({ playedRounds, flips }) => ({ guesses: playedRounds.slice(0, flips.length) }),
  facts: ({ flips }) => ({ flips }),
  outcome: {
    recorded: ({ flips }) => joined(flips),
    expected: (outcome, { flips }) => joined(outcome.flips.slice(0, flips.length)),
  },
});
