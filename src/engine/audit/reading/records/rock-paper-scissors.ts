import * as v from "valibot";
import { rockPaperScissors, THROWS } from "../../../games/steps/rock-paper-scissors.ts";
import { defineDecoder } from "./decoder.ts";
import { joined } from "./shared/outcome-text.ts";
import { listOf } from "./shared/shapes.ts";

const throws = listOf(v.picklist(THROWS), 1);

export const rockPaperScissorsDecoder = defineDecoder(rockPaperScissors, {
  stateKey: "stateRockPaperScissors",
  guessed: true,
  schema: v.object({ playerRounds: throws, rounds: throws }),
  options: ({ rounds }) => ({ rounds: Math.max(rounds.length, rockPaperScissors.options.rounds.default) }),
  choices: ({ playerRounds, rounds }) => ({ guesses: playerRounds.slice(0, rounds.length) }),
  facts: ({ rounds }) => ({ hands: rounds }),
  outcome: {
    recorded: ({ rounds }) => joined(rounds),
    expected: ({ hands }, { rounds }) => joined(hands.slice(0, rounds.length)),
  },
});
