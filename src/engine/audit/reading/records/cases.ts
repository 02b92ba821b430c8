import * as v from "valibot";
import { cases } from "../../../games/prizes/cases.ts";
import { defineDecoder } from "./decoder.ts";
import { byMultiplierAlone } from "./shared/by-multiplier.ts";
import { rounded } from "./shared/outcome-text.ts";
import { difficulty, quantity } from "./shared/shapes.ts";

export const casesDecoder = defineDecoder(cases, {
  stateKey: "stateCases",
  guessed: true,
  fallback: byMultiplierAlone(cases),
  schema: v.object({ difficulty, result: quantity }),
  options: ({ difficulty }) => ({ difficulty }),
  facts: ({ result }) => ({ multiplier: result }),
  outcome: { recorded: ({ result }) => rounded(result), expected: ({ multiplier }) => multiplier },
});
