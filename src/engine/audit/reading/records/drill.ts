import * as v from "valibot";
import { DRILLS, drill } from "../../../games/targets/drill.ts";
import { cutToCents, hasDecimals, toHundredths } from "../../../math.ts";
import { defineDecoder } from "./decoder.ts";
import { joined } from "./shared/outcome-text.ts";
import { exactly, position, quantity } from "./shared/shapes.ts";

export const drillDecoder = defineDecoder(drill, {
  stateKey: "stateDrill",
  guessed: true,
  schema: v.pipe(
    v.object({
      pick: position,
      target: quantity,
      drillResults: exactly(DRILLS, v.object({ drillNumber: position, multiplier: quantity })),
    }),
    v.transform(({ drillResults, ...play }) => ({
      ...play,
      multipliers: drillResults
        .toSorted((a, b) => a.drillNumber - b.drillNumber)
        .map(({ multiplier }) => (hasDecimals(multiplier, 2) ? multiplier : cutToCents(multiplier))),
    })),
  ),
  written: ({ multipliers, ...play }) => ({
    ...play,
    drillResults: multipliers.map((multiplier, drillNumber) => ({ drillNumber, multiplier })),
  }),
  // The record counts drills from 1.
  choices: ({ pick, target }) => ({ pick: pick - 1, target: toHundredths(target) / 100 }),
  facts: ({ multipliers }) => ({ multipliers }),
  outcome: {
    recorded: ({ multipliers }) => joined(multipliers),
    expected: ({ multipliers }) => joined(multipliers),
  },
});
