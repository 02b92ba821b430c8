/** The outcome is the prize. */
import * as v from "valibot";
import { cases } from "../../../games/prizes/cases.ts";
import { darts, distanceOf, landDart, radiusOf } from "../../../games/prizes/darts.ts";
import { PACK_CARDS, packCard } from "../../../games/prizes/packs.table.ts";
import { PACK_SIZE, packs } from "../../../games/prizes/packs.ts";
import { tarot } from "../../../games/prizes/tarot.ts";
import type { AnyGame } from "../../../games/registry.ts";
import { at } from "../../../lists.ts";
import type { RecordRule } from "../rule.ts";
import { defineRule } from "../rule.ts";
import { exactly, quantity } from "../shapes.ts";
import { difficulty, joined, rounded } from "./fields.ts";

/** Where the outcome is the prize, the bet's own multiplier can be held to the seeds whatever the state holds. */
export function byMultiplierAlone(game: AnyGame): RecordRule {
  return defineRule(game, {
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

export const casesRule = defineRule(cases, {
  schema: v.object({ difficulty, result: quantity }),
  options: ({ difficulty }) => ({ difficulty }),
  facts: ({ result }) => ({ multiplier: result }),
  outcome: { recorded: ({ result }) => rounded(result), expected: ({ multiplier }) => multiplier },
});

const paying = v.pipe(
  v.object({ multiplier: quantity }),
  v.transform(({ multiplier }) => rounded(multiplier)),
);

export const tarotRule = defineRule(tarot, {
  schema: v.pipe(
    v.object({ difficulty, leftMultiplier: paying, middleMultiplier: paying, rightMultiplier: paying }),
    v.transform((state) => ({
      difficulty: state.difficulty,
      multipliers: [state.leftMultiplier, state.middleMultiplier, state.rightMultiplier],
    })),
  ),
  options: ({ difficulty }) => ({ difficulty }),
  facts: ({ multipliers }) => ({ multipliers }),
  outcome: {
    recorded: ({ multipliers }) => joined(multipliers),
    expected: ({ multipliers }) => joined(multipliers),
  },
});

const cardsOf = (cards: readonly { id: number; multiplier: number }[]): string =>
  cards.map(({ id, multiplier }) => `#${id} ${rounded(multiplier)}×`).join(" | ");

export const packsRule = defineRule(packs, {
  schema: v.object({
    cards: exactly(
      PACK_SIZE,
      v.object({ id: v.picklist(PACK_CARDS.map(({ id }) => id)), multiplier: quantity }),
    ),
  }),
  facts: ({ cards }) => ({ cardIds: cards.map(({ id }) => id) }),
  outcome: {
    recorded: ({ cards }) => cardsOf(cards),
    expected: ({ cardIds }) => cardsOf(cardIds.map(packCard)),
  },
});

/** The calculator shows three decimals, so a record may hold no more. */
const DART_PRECISION = 0.001;
const fraction = v.pipe(quantity, v.ltValue(1));

export const dartsRule = defineRule(darts, {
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
