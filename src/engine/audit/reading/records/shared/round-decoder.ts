/** Crash and Slide. Archives hold neither the round's hash nor its multiplier, only how the bet ended; the API can give the hash. */

import * as v from "valibot";
import type { GameId } from "../../../../games/registry.ts";
import type { Ending, RoundOutcome } from "../../../../games/targets/crash.ts";
import type { Target } from "../../../../games/targets/target.ts";
import type { Game } from "../../../../model/game.ts";
import type { None } from "../../../../model/wager.ts";
import type { RecordDecoder } from "../decoder.ts";
import { defineDecoder } from "../decoder.ts";
import { quantity } from "./shapes.ts";

type Result = "busted" | "autocashout" | "stopped";

export function roundDecoder(
  game: Game<GameId, None, RoundOutcome, Ending, Target>,
  results: readonly Result[],
): RecordDecoder {
  return defineDecoder(game, {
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
    written: ({ round, ...ending }) => ({ ...ending, roundHash: round?.hash, seed: round?.salt }),
    round: ({ round }) => round,
    choices: ({ cashoutAt }) => ({ target: cashoutAt }),
    // All that the record tells of the round is whether it ended before the bet did.
    facts: ({ result, payoutMultiplier }) => ({
      raw: result === "busted" ? 0 : Infinity,
      stoppedAt: result === "stopped" ? payoutMultiplier : undefined,
    }),
  });
}
