import * as v from "valibot";
import { dice } from "../../../games/rolls/dice.ts";
import { toHundredths } from "../../../math.ts";
import { isClose } from "../../check.ts";
import { defineDecoder } from "./decoder.ts";
import { quantity } from "./shared/shapes.ts";

export const diceDecoder = defineDecoder(dice, {
  stateKey: "stateDice",
  schema: v.object({ result: quantity, target: quantity, condition: v.string() }),
  choices: ({ target, condition }) => ({ condition, target: toHundredths(target) / 100 }),
  facts: ({ result }) => ({ roll: result }),
  // Every real target is a whole number of hundredths; how any other is paid is unknown.
  evidence: ({ target }) => (isClose(target * 100, toHundredths(target), 1e-9) ? "real" : "second-hand"),
  outcome: { recorded: ({ result }) => result, expected: ({ roll }) => roll },
});
