/** Crash and Slide. Archives hold neither the round's hash nor its multiplier, only how the bet ended. */
import * as v from "valibot";
import type { ChainGame } from "../../fairness/chains.ts";
import { defineRule, quantity, type RecordRule } from "./rule.ts";

function roundRule(game: ChainGame): RecordRule {
  return defineRule({
    game,
    schema: v.object({
      result: v.picklist(game === "crash" ? ["busted", "autocashout", "stopped"] : ["busted", "autocashout"]),
      cashoutAt: quantity,
      payoutMultiplier: quantity,
    }),
    payout({ result, cashoutAt, payoutMultiplier }) {
      if (result !== "stopped") return { multiplier: result === "busted" ? 0 : cashoutAt };
      // Stopped by hand: all that can be said is that it lies between 1 and the target.
      const multiplier = Math.min(cashoutAt, Math.max(1, payoutMultiplier));
      return { multiplier, doubt: payoutMultiplier > cashoutAt ? "second-hand-payout" : undefined };
    },
  });
}

export const crashRule = roundRule("crash");
export const slideRule = roundRule("slide");
