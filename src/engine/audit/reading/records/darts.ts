import * as v from "valibot";
import { darts, distanceOf, landDart, radiusOf } from "../../../games/prizes/darts.ts";
import { at } from "../../../lists.ts";
import { defineDecoder } from "./decoder.ts";
import { byMultiplierAlone } from "./shared/by-multiplier.ts";
import { joined, rounded } from "./shared/outcome-text.ts";
import { quantity } from "./shared/shapes.ts";

/** The calculator shows three decimals, so a record may hold no more. */
const DART_PRECISION = 0.001;
const fraction = v.pipe(quantity, v.ltValue(1));

export const dartsDecoder = defineDecoder(darts, {
  stateKey: "stateDarts",
  guessed: true,
  fallback: byMultiplierAlone(darts),
  schema: v.object({
    difficulty: v.picklist(darts.options.difficulty.values),
    rotation: fraction,
    distance: fraction,
    payoutMultiplier: quantity,
  }),
  options: ({ difficulty }) => ({ difficulty }),
  // `distance` may be the radius or the float behind it, so the reading that fits the payout is taken.
  facts({ rotation, distance, payoutMultiplier, ...options }) {
    const darts = [radiusOf(distance), distance].map((radius) =>
      landDart(rotation, radius, options.difficulty),
    );
    return darts.find(({ multiplier }) => multiplier === rounded(payoutMultiplier)) ?? darts[0];
  },
  outcome: {
    recorded: ({ rotation, distance }) => joined([rotation, distance]),
    expected({ rotation, radius }, state) {
      const near = (recorded: number, ...readings: number[]): number =>
        readings.some((reading) => Math.abs(reading - recorded) <= DART_PRECISION)
          ? recorded
          : at(readings, 0);
      return joined([near(state.rotation, rotation), near(state.distance, distanceOf(radius), radius)]);
    },
  },
});
