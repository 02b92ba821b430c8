import * as v from "valibot";
import { primedice } from "../../../games/rolls/primedice.ts";
import { toHundredths } from "../../../math.ts";
import { defineDecoder } from "./decoder.ts";
import { quantity } from "./shared/shapes.ts";

const laterTarget = v.nullish(quantity);

export const primediceDecoder = defineDecoder(primedice, {
  stateKey: "statePrimediceX",
  guessed: true,
  schema: v.object({
    result: quantity,
    condition: v.string(),
    target1: quantity,
    target2: quantity,
    target3: laterTarget,
    target4: laterTarget,
  }),
  choices: ({ condition, ...targets }) => ({
    condition,
    ...Object.fromEntries(
      (["target1", "target2", "target3", "target4"] as const).map((name) => {
        const target = targets[name];
        return [name, typeof target === "number" ? toHundredths(target) / 100 : undefined];
      }),
    ),
  }),
  facts: ({ result }) => ({ roll: result }),
  outcome: { recorded: ({ result }) => result, expected: ({ roll }) => roll },
});
