import fc from "fast-check";
import { expect, test } from "vitest";
import { allOrNothing, betOf, randomFrom } from "./history.fixtures.ts";
import { measureLuck } from "./measure-luck.ts";
import { trialsOf } from "./trial.ts";

const POINT = 0.01;
const WHEEL = [
  { multiplier: 0, chance: 0.5 },
  { multiplier: 1.5, chance: 0.3 },
  { multiplier: 2, chance: 0.19 },
  { multiplier: 16, chance: 0.01 },
];

function expectShares(luck, returns, actual) {
  const share = (holds) =>
    [...returns].reduce((total, [sum, chance]) => total + (holds(sum) ? chance : 0), 0);
  expect(Math.abs(luck.worse - share((sum) => sum < actual))).toBeLessThan(POINT);
  expect(Math.abs(luck.better - share((sum) => sum > actual))).toBeLessThan(POINT);
}

/** The exact distribution of the total returned. Stakes are even, so every sum is a whole number. */
function enumerate(bets) {
  return bets.reduce(
    (sums, { value, trials: [{ prizes }] }) => {
      const next = new Map();
      for (const [sum, chance] of sums) {
        for (const prize of chance > 1e-13 ? prizes : []) {
          const total = sum + value * prize.multiplier;
          next.set(total, (next.get(total) ?? 0) + chance * prize.chance);
        }
      }
      return next;
    },
    new Map([[0, 1]]),
  );
}

const returnedBy = (bets) =>
  bets.reduce((total, { value, trials }) => total + value * trials[0].multiplier, 0);

test("luck agrees with full enumeration on small histories, ties included", () => {
  const anyBet = fc
    .tuple(fc.constantFrom(WHEEL, allOrNothing(2), allOrNothing(50)), fc.constantFrom(2, 4, 30), fc.nat())
    .map(([prizes, value, pick]) => betOf(prizes, value, prizes[pick % prizes.length].multiplier));
  fc.assert(
    fc.property(fc.array(anyBet, { minLength: 1, maxLength: 10 }), (bets) => {
      expectShares(measureLuck(bets), enumerate(bets), returnedBy(bets));
    }),
    { numRuns: 30 },
  );
});

// Each is at its likeliest result, where a normal approximation and ties are furthest apart.
test.each([
  ["sampled in full", 2, 1000],
  ["left to the normal approximation", 2, 8000],
  ["of long shots, sampled", 1000, 3000],
  ["of long shots, past the budget", 50, 52_000],
])("a flat history %s is within a point of the binomial", (_, multiplier, count) => {
  const prizes = allOrNothing(multiplier);
  const { chance } = prizes[1];
  const wins = Math.floor(count * chance);
  const binomial = new Map();
  for (let won = 0, log = count * Math.log1p(-chance); won <= count; won++) {
    binomial.set(won, Math.exp(log));
    log += Math.log(((count - won) / (won + 1)) * (chance / (1 - chance)));
  }
  const bets = Array.from({ length: count }, (_, bet) => betOf(prizes, 1, bet < wins ? multiplier : 0));
  expectShares(measureLuck(bets), binomial, wins);
});

test("the usual range runs from the 5th percentile to the 95th", () => {
  const coin = [
    { multiplier: 0, chance: 0.5 },
    { multiplier: 2, chance: 0.5 },
  ];
  // Of 100 tosses, 41 or fewer are won with a chance of 4.4 %, and 42 or fewer with 6.7 %.
  expect(measureLuck(Array(100).fill(betOf(coin, 1, 0))).usual).toEqual([42 - 58, 58 - 42]);
});

test("a few huge bets among thousands of small ones are not smoothed away", () => {
  const random = randomFrom(7);
  const small = Array.from({ length: 7000 }, () => betOf(allOrNothing(2), 2, random() < 0.495 ? 2 : 0));
  const bets = [...small, betOf(allOrNothing(50), 400, 0), betOf(WHEEL, 300, 1.5), betOf(WHEEL, 300, 0)];
  const luck = measureLuck(bets);
  expectShares(luck, enumerate(bets), returnedBy(bets));
  expect(measureLuck(bets)).toEqual(luck);
});

test("each step is a trial, staking what was held before it", () => {
  const ladder = [
    { multiplier: 1.96, chance: 0.5 },
    { multiplier: 3.92, chance: 0.25 },
    { multiplier: 7.84, chance: 0.125 },
  ];
  const trials = trialsOf({ ladder, survived: 1, fell: true });
  expect(trials.map(({ stake, events: [win] }) => [stake, win.happened])).toEqual([
    [1, true],
    [1.96, false],
  ]);
  // Winning the first and losing the second is the second worst of four equally likely reruns.
  expect(measureLuck([{ value: 10, trials }])).toMatchObject({
    net: expect.closeTo(-10),
    worse: expect.closeTo(0.25, 1.8),
    better: expect.closeTo(0.5, 1.8),
    usual: [expect.closeTo(-29.6), expect.closeTo(29.2)],
  });
});
