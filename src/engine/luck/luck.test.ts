import fc from "fast-check";
import { expect, test } from "vitest";
import { allOrNothing, betOf, randomFrom } from "./history.fixtures.ts";
import { chanceOfLosingRun } from "./losing-run.ts";
import { measureLuck } from "./luck.ts";
import { TrialBook } from "./trial-book.ts";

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
    (sums, { value, trials: [{ odds }] }) => {
      const next = new Map();
      for (const [sum, chance] of sums) {
        for (const prize of chance > 1e-13 ? odds.prizes : []) {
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

// Each is at its likeliest result, where a bell curve and ties are furthest apart.
test.each([
  ["replayed in full", 2, 1000],
  ["left to the bell curve", 2, 8000],
  ["of long shots, replayed", 1000, 3000],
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
  const trials = new TrialBook().ofSteps(ladder, 1, true);
  expect(trials.map(({ stake, won }) => [stake, won])).toEqual([
    [1, true],
    [1.96, false],
  ]);
  // Winning the first and losing the second is the second worst of four equally likely replays.
  expect(measureLuck([{ value: 10, trials }])).toMatchObject({
    net: expect.closeTo(-10),
    worse: expect.closeTo(0.25, 1.8),
    better: expect.closeTo(0.5, 1.8),
    usual: [expect.closeTo(-29.6), expect.closeTo(29.2)],
  });
});

test("the chance of a losing run is that of the recurrence", () => {
  expect(chanceOfLosingRun(27_097, 5, 0.1)).toBeCloseTo(0.216, 3);
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 3000 }),
      fc.nat(40),
      fc.constantFrom(0, 0.01, 0.3, 0.505, 0.9, 0.999, 1),
      (bets, run, loss) => {
        const within = Array(run)
          .fill(0)
          .concat(loss ** run);
        for (let n = run + 1; n <= bets; n++)
          within[n] = within[n - 1] + (1 - within[n - run - 1]) * (1 - loss) * loss ** run;
        expect(chanceOfLosingRun(bets, run, loss)).toBeCloseTo(within[bets], 6);
      },
    ),
    { numRuns: 400 },
  );
});
