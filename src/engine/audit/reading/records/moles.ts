import * as v from "valibot";
import { moles } from "../../../games/steps/moles.ts";
import { defineDecoder } from "./decoder.ts";
import { levelsOf } from "./shared/outcome-text.ts";
import { listOf, position, positions } from "./shared/shapes.ts";

export const molesDecoder = defineDecoder(moles, {
  stateKey: "stateMoles",
  guessed: true,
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
