/** Crash and Slide. Archives hold neither the round's hash nor its multiplier, only how the bet ended; the API can give the hash. */

import * as v from "valibot";
import { crash, slide } from "../../games/targets/crash.ts";
import type { RecordRule } from "./rule.ts";
import { defineRule } from "./rule.ts";
import { quantity } from "./shapes.ts";

type Result = "busted" | "autocashout" | "stopped";

function roundRule(game: typeof crash | typeof slide, results: readonly Result[]): RecordRule {
  return defineRule(game, {
    schema: v.pipe(
      v.object({
        result: v.picklist(results),
        cashoutAt: quantity,
        payoutMultiplier: quantity,
        roundHash: v.fallback(v.optional(v.string()), undefined),
        seed: v.fallback(v.optional(v.string()), undefined),
      }),
      v.transform(({ result, cashoutAt, payoutMultiplier, roundHash, seed }) => ({
        result,
        cashoutAt,
        payoutMultiplier,
        round: roundHash ? { hash: roundHash, salt: seed } : undefined,
      })),
    ),
    round: ({ round }) => round,
    choices: ({ cashoutAt }) => ({ target: cashoutAt }),
    // All that the record tells of the round is whether it ended before the bet did.
    facts: ({ result, payoutMultiplier }) => ({
      raw: result === "busted" ? 0 : Infinity,
      stoppedAt: result === "stopped" ? payoutMultiplier : undefined,
    }),
  });
}

export const crashRule = roundRule(crash, ["busted", "autocashout", "stopped"]);
export const slideRule = roundRule(slide, ["busted", "autocashout"]);
