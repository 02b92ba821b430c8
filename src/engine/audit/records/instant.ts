/** Games settled by a single draw. */
import * as v from "valibot";
import { type Chip, ROULETTE_CHIPS, roulettePayout } from "../../games/chips/roulette.ts";
import { diamondsPayout, GEMS, GEMS_DRAWN } from "../../games/prizes/diamonds.ts";
import { DIRECTIONS, plinko, plinkoMultiplier } from "../../games/prizes/plinko.ts";
import { wheelSegments } from "../../games/prizes/wheel.table.ts";
import { wheel } from "../../games/prizes/wheel.ts";
import { DICE_CONDITIONS, dicePayout } from "../../games/rolls/dice.ts";
import { limboChance, targetPayout } from "../../games/targets/limbo.ts";
import { at, countOf, sum } from "../../lists.ts";
import { cutToCents, toHundredths } from "../../math.ts";
import { isClose } from "../check.ts";
import { between, type Due, defineRule, listOf, quantity, whole } from "./rule.ts";

export const diceRule = defineRule({
  game: "dice",
  schema: v.object({
    result: quantity,
    target: between(0.01, 99.99),
    condition: v.picklist(DICE_CONDITIONS),
  }),
  choices: ({ target, condition }) => ({ condition, target: toHundredths(target) / 100 }),
  payout({ result, condition, target }) {
    const payout = dicePayout(result, condition, target);
    // Every real target is a whole number of hundredths; how any other is paid is unknown.
    return isClose(target * 100, toHundredths(target), 1e-9)
      ? payout
      : { ...payout, doubt: "second-hand-payout" };
  },
  outcome: { recorded: ({ result }) => result, expected: ({ roll }) => roll },
});

/** Earlier bets may follow the formula that the calculator used in 2021. */
const LIMBO_CONFIRMED_SINCE = Date.UTC(2022, 8, 1);

export const limboRule = defineRule({
  game: "limbo",
  schema: v.object({ result: quantity, multiplierTarget: between(1.01) }),
  choices: ({ multiplierTarget }) => ({ target: multiplierTarget.toFixed(2) }),
  payout: ({ result, multiplierTarget }) => targetPayout(result, multiplierTarget),
  rtp: ({ multiplierTarget }) => multiplierTarget * limboChance(multiplierTarget),
  outcome: {
    recorded: ({ result }) => result,
    expected: ({ raw }) => raw,
    misgiving({ result }, { multiplier }, time = 0) {
      if (time < LIMBO_CONFIRMED_SINCE) return "old-limbo";
      return result === multiplier || cutToCents(result) === multiplier ? "rounding" : undefined;
    },
  },
});

export const plinkoRule = defineRule({
  game: "plinko",
  schema: v.pipe(
    v.object({
      path: v.custom<string[]>(
        (path) => Array.isArray(path) && path.every((turn) => DIRECTIONS.includes(turn)),
      ),
      rows: v.picklist(plinko.options.rows.values),
      risk: v.picklist(plinko.options.risk.values),
    }),
    v.check(({ path, rows }) => path.length === rows),
    v.transform(({ path, rows, risk }) => ({ path: path.join(""), slot: countOf(path, "R"), rows, risk })),
  ),
  options: ({ rows, risk }) => ({ rows, risk }),
  payout: (state) => ({ multiplier: plinkoMultiplier(state, state.slot) }),
  outcome: { recorded: ({ path }) => path, expected: ({ path }) => path },
});

export const wheelRule = defineRule({
  game: "wheel",
  schema: v.pipe(
    v.object({
      result: whole(0, 49),
      segments: v.picklist(wheel.options.segments.values),
      risk: v.picklist(wheel.options.risk.values),
    }),
    v.check(({ result, segments }) => result < segments),
  ),
  options: ({ segments, risk }) => ({ segments, risk }),
  payout: (state) => ({ multiplier: at(wheelSegments(state), state.result) }),
  outcome: { recorded: ({ result }) => result, expected: ({ segment }) => segment },
});

const chips = v.array(v.object({ value: v.string(), amount: quantity }));

function settleChips(pocket: number, placed: v.InferOutput<typeof chips>): Due | undefined {
  const stakes = placed.map(({ value, amount }) => ({ chip: ROULETTE_CHIPS.get(value), amount }));
  const staked = sum(placed.map(({ amount }) => amount));
  const allKnown = stakes.every((stake): stake is { chip: Chip; amount: number } => stake.chip !== undefined);
  // Nobody has seen what a bet of nothing records.
  return allKnown && staked > 0 ? { ...roulettePayout(pocket, stakes), staked } : undefined;
}

export const rouletteRule = defineRule({
  game: "roulette",
  // Settled while reading: up to 49 chips would be most of the bet's memory.
  schema: v.pipe(
    v.object({
      result: whole(0, 36),
      numbers: chips,
      colors: chips,
      parities: chips,
      ranges: chips,
      rows: chips,
    }),
    v.transform(({ result, ...lists }) => ({
      result,
      payout: settleChips(result, Object.values(lists).flat()),
    })),
  ),
  payout: ({ payout }) => payout,
  outcome: { recorded: ({ result }) => result, expected: ({ pocket }) => pocket },
});

const gem = v.pipe(
  v.picklist([...GEMS, "orange"]),
  v.transform((colour) => (colour === "orange" ? "pink" : colour)),
);

export const diamondsRule = defineRule({
  game: "diamonds",
  schema: v.object({ hand: listOf(gem, GEMS_DRAWN) }),
  payout: ({ hand }) => diamondsPayout(hand),
  outcome: {
    recorded: ({ hand }) => hand.join(" "),
    expected: ({ gems }) => gems.join(" "),
    // No archived bet has a revealed seed to show that archives keep the order, and it changes no prize.
    misgiving: ({ hand }, { gems }) =>
      hand.toSorted().join() === gems.toSorted().join() ? "gem-order" : undefined,
  },
});
