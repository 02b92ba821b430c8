/**
 * The 14 games of which no real record is known. Their shapes are guessed from the fields that public programs read
 * (fastbet, stake-bet-lookup, StakeBOT, antebot, Gambler.Bot), so a record may agree or raise a doubt, and no more.
 * Each state is given with the bet's own `payoutMultiplier` beside its fields.
 */

import * as v from "valibot";
import { BACCARAT_PAYS, baccarat, winnerOf } from "../../games/chips/baccarat.ts";
import { BARS_TILES, bars } from "../../games/picks/bars.ts";
import { cases } from "../../games/prizes/cases.ts";
import { darts, distanceOf, landDart, radiusOf } from "../../games/prizes/darts.ts";
import { PACK_CARDS, packCard } from "../../games/prizes/packs.table.ts";
import { PACK_SIZE, packs } from "../../games/prizes/packs.ts";
import { tarot } from "../../games/prizes/tarot.ts";
import type { AnyGame } from "../../games/registry.ts";
import { primedice } from "../../games/rolls/primedice.ts";
import { chicken } from "../../games/steps/chicken.ts";
import { COIN_SIDES, flip } from "../../games/steps/flip.ts";
import { moles } from "../../games/steps/moles.ts";
import { pump } from "../../games/steps/pump.ts";
import { rockPaperScissors, THROWS } from "../../games/steps/rock-paper-scissors.ts";
import { DIE_FACES, snakes } from "../../games/steps/snakes.ts";
import { DRILLS, drill } from "../../games/targets/drill.ts";
import { at, keysOf, sum } from "../../lists.ts";
import { cutToCents, hasDecimals, toHundredths } from "../../math.ts";
import type { Item } from "../../model/choices.ts";
import { levelsOf } from "./boards.ts";
import { rowsOf } from "./cards.ts";
import type { RecordRule } from "./rule.ts";
import { defineRule } from "./rule.ts";
import { card, exactly, listOf, position, positions, quantity } from "./shapes.ts";

const difficulty = v.string();
const joined = (items: readonly Item[]): string => items.join(" ");

/** Recorded multipliers have single precision. */
const rounded = (multiplier: number): number => Number(multiplier.toPrecision(6));

function guess(rule: RecordRule, fallback?: RecordRule): RecordRule {
  return { ...rule, guessed: true, fallback: fallback && guess(fallback) };
}

/** Where the outcome is the prize, the bet's own multiplier can be held to the seeds whatever the state holds. */
function byMultiplierAlone(game: AnyGame): RecordRule {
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

const baccaratRule = defineRule(baccarat, {
  schema: v.object({
    playerCards: listOf(card, 2, 3),
    bankerCards: listOf(card, 2, 3),
    result: v.nullish(v.picklist(keysOf(BACCARAT_PAYS))),
    player: v.nullish(quantity, 0),
    banker: v.nullish(quantity, 0),
    tie: v.nullish(quantity, 0),
  }),
  choices: ({ player, banker, tie }) => ({
    chips: Object.fromEntries(Object.entries({ player, banker, tie }).filter(([, amount]) => amount > 0)),
  }),
  facts: ({ playerCards, bankerCards }) => ({ winner: winnerOf(playerCards, bankerCards) }),
  staked: ({ player, banker, tie }) => player + banker + tie,
  outcome: {
    recorded: ({ playerCards, bankerCards, result }) =>
      `${rowsOf(playerCards, bankerCards)} | ${result ?? winnerOf(playerCards, bankerCards)}`,
    expected: ({ player, banker, winner }) => `${rowsOf(player, banker)} | ${winner}`,
  },
});

const laterTarget = v.nullish(quantity);

const primediceRule = defineRule(primedice, {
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

const sides = listOf(v.picklist(COIN_SIDES), 1);

const flipRule = defineRule(flip, {
  schema: v.object({ playedRounds: sides, flips: sides }),
  choices: ({ playedRounds, flips }) => ({ guesses: playedRounds.slice(0, flips.length) }),
  facts: ({ flips }) => ({ flips }),
  outcome: {
    recorded: ({ flips }) => joined(flips),
    expected: (outcome, { flips }) => joined(outcome.flips.slice(0, flips.length)),
  },
});

const throws = listOf(v.picklist(THROWS), 1);

const rockPaperScissorsRule = defineRule(rockPaperScissors, {
  schema: v.object({ playerRounds: throws, rounds: throws }),
  options: ({ rounds }) => ({ rounds: Math.max(rounds.length, rockPaperScissors.options.rounds.default) }),
  choices: ({ playerRounds, rounds }) => ({ guesses: playerRounds.slice(0, rounds.length) }),
  facts: ({ rounds }) => ({ hands: rounds }),
  outcome: {
    recorded: ({ rounds }) => joined(rounds),
    expected: ({ hands }, { rounds }) => joined(hands.slice(0, rounds.length)),
  },
});

const molesRule = defineRule(moles, {
  schema: v.object({
    molesCount: v.number(),
    rounds: listOf(
      v.object({ pick: v.nullish(position), hit: v.nullish(v.boolean()), molePositions: positions(1) }),
      1,
    ),
  }),
  options: ({ molesCount }) => ({ moles: molesCount }),
  choices({ rounds }) {
    const unplayed = rounds.findIndex(({ pick }) => typeof pick !== "number");
    return { picks: rounds.slice(0, unplayed < 0 ? undefined : unplayed).map(({ pick }) => pick) };
  },
  facts: ({ rounds }) => ({ rounds: rounds.map(({ molePositions }) => molePositions) }),
  outcome: {
    recorded({ rounds }) {
      const misreported = rounds.some(
        ({ pick, hit, molePositions }) => typeof pick === "number" && hit === !molePositions.includes(pick),
      );
      return levelsOf(rounds.map(({ molePositions }) => molePositions)) + (misreported ? " ≠" : "");
    },
    expected: (outcome, { rounds }) => levelsOf(outcome.rounds.slice(0, rounds.length)),
  },
});

/** `round` is the steps survived. Only the payout tells whether the player then stopped, or fell at the next. */
function runRule(game: typeof pump | typeof chicken): RecordRule {
  return defineRule(game, {
    schema: v.object({ difficulty, round: position, payoutMultiplier: quantity }),
    options: ({ difficulty }) => ({ difficulty }),
    choices: ({ round, payoutMultiplier }) => ({ steps: payoutMultiplier > 0 ? round : round + 1 }),
    facts: ({ round }) => ({ safe: round }),
    outcome: {
      recorded: ({ round, payoutMultiplier }) => `${payoutMultiplier > 0 ? "≥ " : ""}${round}`,
      expected: ({ safe }, { round, payoutMultiplier }) =>
        payoutMultiplier > 0 && safe >= round ? `≥ ${round}` : `${safe}`,
    },
  });
}

const rollsOf = (dice: readonly (readonly number[])[]): string => dice.map(joined).join(" | ");

const snakesRule = defineRule(snakes, {
  schema: v.pipe(
    v.object({ difficulty, rounds: listOf(v.object({ roll: exactly(2, v.picklist(DIE_FACES)) }), 1) }),
    v.transform((state) => ({ difficulty: state.difficulty, dice: state.rounds.map(({ roll }) => roll) })),
  ),
  options: ({ difficulty }) => ({ difficulty }),
  choices: ({ dice }) => ({ steps: dice.length }),
  facts: ({ dice }) => ({ totals: dice.map(sum) }),
  outcome: {
    recorded: ({ dice }) => rollsOf(dice),
    expected: (outcome, { dice }) => rollsOf(outcome.dice.slice(0, dice.length)),
  },
});

const barsRule = defineRule(bars, {
  schema: v.pipe(
    v.object({ difficulty, tiles: positions(1), board: exactly(BARS_TILES.length, quantity) }),
    // Whether a record holds the cut values or the uncut ones is unknown.
    v.transform(({ board, ...state }) => ({
      ...state,
      board: board.map((value) => (hasDecimals(value, 2) ? value : cutToCents(value))),
    })),
  ),
  options: (state) => ({ difficulty: state.difficulty, tiles: state.tiles.length }),
  choices: ({ tiles }) => ({ picks: tiles }),
  facts: ({ board }) => ({ multipliers: board }),
  outcome: { recorded: ({ board }) => joined(board), expected: ({ multipliers }) => joined(multipliers) },
});

const casesRule = defineRule(cases, {
  schema: v.object({ difficulty, result: quantity }),
  options: ({ difficulty }) => ({ difficulty }),
  facts: ({ result }) => ({ multiplier: result }),
  outcome: { recorded: ({ result }) => rounded(result), expected: ({ multiplier }) => multiplier },
});

const paying = v.pipe(
  v.object({ multiplier: quantity }),
  v.transform(({ multiplier }) => rounded(multiplier)),
);

const tarotRule = defineRule(tarot, {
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

const packsRule = defineRule(packs, {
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

const dartsRule = defineRule(darts, {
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

const drillRule = defineRule(drill, {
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
  // The record counts drills from 1.
  choices: ({ pick, target }) => ({ pick: pick - 1, target: toHundredths(target) / 100 }),
  facts: ({ multipliers }) => ({ multipliers }),
  outcome: {
    recorded: ({ multipliers }) => joined(multipliers),
    expected: ({ multipliers }) => joined(multipliers),
  },
});

export const GUESSED_RULES: readonly (readonly [stateKey: string, rule: RecordRule])[] = [
  ["stateBaccarat", guess(baccaratRule)],
  ["statePrimediceX", guess(primediceRule)],
  ["stateFlip", guess(flipRule)],
  ["stateRockPaperScissors", guess(rockPaperScissorsRule)],
  ["stateMoles", guess(molesRule)],
  ["statePump", guess(runRule(pump))],
  ["stateChicken", guess(runRule(chicken))],
  ["stateSnakes", guess(snakesRule)],
  ["stateBars", guess(barsRule)],
  ["stateCases", guess(casesRule, byMultiplierAlone(cases))],
  ["stateTarot", guess(tarotRule, byMultiplierAlone(tarot))],
  ["statePacks", guess(packsRule, byMultiplierAlone(packs))],
  ["stateDarts", guess(dartsRule, byMultiplierAlone(darts))],
  ["stateDrill", guess(drillRule)],
];
