/** Games settled by a single draw. */

import * as v from "valibot";
import { POCKETS, roulette } from "../../games/chips/roulette.ts";
import { diamonds, GEMS, GEMS_DRAWN } from "../../games/prizes/diamonds.ts";
import { DIRECTIONS, plinko, slotOf } from "../../games/prizes/plinko.ts";
import { wheel } from "../../games/prizes/wheel.ts";
import { dice } from "../../games/rolls/dice.ts";
import { limbo } from "../../games/targets/limbo.ts";
import { cutToCents, toHundredths } from "../../math.ts";
import type { Chips } from "../../model/choices.ts";
import { totalOfChips } from "../../model/choices.ts";
import { isClose } from "../check.ts";
import { defineRule } from "./rule.ts";
import { exactly, indexIn, position, quantity } from "./shapes.ts";

export const diceRule = defineRule(dice, {
  schema: v.object({ result: quantity, target: quantity, condition: v.string() }),
  choices: ({ target, condition }) => ({ condition, target: toHundredths(target) / 100 }),
  facts: ({ result }) => ({ roll: result }),
  // Every real target is a whole number of hundredths; how any other is paid is unknown.
  evidence: ({ target }) => (isClose(target * 100, toHundredths(target), 1e-9) ? "real" : "second-hand"),
  outcome: { recorded: ({ result }) => result, expected: ({ roll }) => roll },
});

/** Earlier bets may follow the formula that the calculator used in 2021. */
const LIMBO_CONFIRMED_SINCE = Date.UTC(2022, 8, 1);

export const limboRule = defineRule(limbo, {
  schema: v.object({ result: quantity, multiplierTarget: quantity }),
  choices: ({ multiplierTarget }) => ({ target: multiplierTarget }),
  linked: ({ multiplierTarget }) => ({ target: multiplierTarget.toFixed(2) }),
  facts: ({ result }) => ({ raw: result }),
  outcome: {
    recorded: ({ result }) => result,
    expected: ({ raw }) => raw,
    misgiving({ result }, { multiplier }, time = 0) {
      if (time < LIMBO_CONFIRMED_SINCE) return "old-limbo";
      return result === multiplier || cutToCents(result) === multiplier ? "rounding" : undefined;
    },
  },
});

export const plinkoRule = defineRule(plinko, {
  schema: v.pipe(
    v.object({
      path: v.custom<string[]>(
        (path) => Array.isArray(path) && path.every((turn) => DIRECTIONS.includes(turn)),
      ),
      rows: v.number(),
      risk: v.string(),
    }),
    v.check(({ path, rows }) => path.length === rows),
    v.transform(({ path, risk }) => ({ path: path.join(""), risk })),
  ),
  options: ({ path, risk }) => ({ rows: path.length, risk }),
  facts: ({ path }) => ({ slot: slotOf(path) }),
  outcome: { recorded: ({ path }) => path, expected: ({ path }) => path },
});

export const wheelRule = defineRule(wheel, {
  schema: v.pipe(
    v.object({ result: position, segments: v.number(), risk: v.string() }),
    v.check(({ result, segments }) => result < segments),
  ),
  options: ({ segments, risk }) => ({ segments, risk }),
  facts: ({ result }) => ({ segment: result }),
  outcome: { recorded: ({ result }) => result, expected: ({ segment }) => segment },
});

const placed = v.array(v.object({ value: v.string(), amount: quantity }));

function stackChips(lists: readonly v.InferOutput<typeof placed>[]): Chips {
  const stacks = new Map<string, number>();
  for (const { value, amount } of lists.flat()) stacks.set(value, amount + (stacks.get(value) ?? 0));
  return Object.fromEntries(stacks);
}

export const rouletteRule = defineRule(roulette, {
  schema: v.pipe(
    v.object({
      result: indexIn(POCKETS),
      numbers: placed,
      colors: placed,
      parities: placed,
      ranges: placed,
      rows: placed,
    }),
    v.transform(({ result, ...lists }) => ({ result, chips: stackChips(Object.values(lists)) })),
  ),
  choices: ({ chips }) => ({ chips }),
  facts: ({ result }) => ({ pocket: result }),
  staked: ({ chips }) => totalOfChips(chips),
  outcome: { recorded: ({ result }) => result, expected: ({ pocket }) => pocket },
});

const gem = v.pipe(
  v.picklist([...GEMS, "orange"]),
  v.transform((colour) => (colour === "orange" ? "pink" : colour)),
);

export const diamondsRule = defineRule(diamonds, {
  schema: v.object({ hand: exactly(GEMS_DRAWN, gem) }),
  facts: ({ hand }) => ({ gems: hand }),
  outcome: {
    recorded: ({ hand }) => hand.join(" "),
    expected: ({ gems }) => gems.join(" "),
    // No archived bet has a revealed seed to show that archives keep the order, and it changes no prize.
    misgiving: ({ hand }, { gems }) =>
      hand.toSorted().join() === gems.toSorted().join() ? "gem-order" : undefined,
  },
});
