import * as v from "valibot";
import type { AnyGame } from "../../../../games/registry.ts";
import type { RecordDecoder } from "../decoder.ts";
import { defineDecoder } from "../decoder.ts";
import { rounded } from "./outcome-text.ts";
import { difficulty, quantity } from "./shapes.ts";

/** Where the outcome is the prize, the bet's own multiplier can be held to the seeds whatever the state holds. */
export function byMultiplierAlone(game: AnyGame): RecordDecoder {
  return defineDecoder(game, {
    guessed: true,
    schema: v.object({
      difficulty: "difficulty" in game.options ? difficulty : v.optional(v.unknown()),
      payoutMultiplier: quantity,
    }),
    options: (state) => ("difficulty" in game.options ? { difficulty: state.difficulty } : {}),
    facts: () => undefined,
    outcome: {
      recorded: ({ payoutMultiplier }) => rounded(payoutMultiplier),
      expected: (outcome) => rounded(game.headline?.(outcome) ?? 0),
    },
  });
}
