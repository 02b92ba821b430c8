import * as v from "valibot";
import { limbo } from "../../../games/targets/limbo.ts";
import { cutToCents } from "../../../math.ts";
import { defineDecoder } from "./decoder.ts";
import { quantity } from "./shared/shapes.ts";

/** Earlier bets may follow the formula that the calculator used in 2021. */
const LIMBO_CONFIRMED_SINCE = Date.UTC(2022, 8, 1);

export const limboDecoder = defineDecoder(limbo, {
  stateKey: "stateLimbo",
  schema: v.object({ result: quantity, multiplierTarget: quantity }),
  choices: ({ multiplierTarget }) => ({ target: multiplierTarget }),
  linked: ({ multiplierTarget }) => ({ target: multiplierTarget.toFixed(2) }),
  facts: ({ result }) => ({ raw: result }),
  outcome: {
    recorded: ({ result }) => result,
    expected: ({ raw }) => raw,
    doubt({ result }, { multiplier }, time = 0) {
      if (time < LIMBO_CONFIRMED_SINCE) return "old-limbo";
      return result === multiplier || cutToCents(result) === multiplier ? "rounding" : undefined;
    },
  },
});
