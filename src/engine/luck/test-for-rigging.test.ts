import fc from "fast-check";
import { expect, test } from "vitest";
import { allOrNothing, betOf, randomFrom } from "./history.fixtures.ts";
import { testForRigging } from "./test-for-rigging.ts";
import { raiseDetector } from "./usual-stake.ts";

const EVENS = allOrNothing(2);
const LONG_SHOT = allOrNothing(20);

/** `next` chooses each bet from the last one and the balance; `steals` is the share of its wins that the house takes. */
function history(seed, length, next, steals = () => 0) {
  const random = randomFrom(seed);
  const bets = [];
  let balance = 0;
  for (
    let bet = next(undefined, 0, 0);
    bet && bets.length < length;
    bet = next(bets.at(-1), balance, bets.length)
  ) {
    const [, { multiplier, chance }] = bet.prizes;
    const paid = random() < chance * (1 - steals(bet)) ? multiplier : 0;
    balance += bet.value * (paid - 1);
    bets.push(betOf(bet.prizes, bet.value, paid));
  }
  return bets;
}

const flat = () => ({ prizes: EVENS, value: 1 });
const doubling = (last) => ({
  prizes: EVENS,
  value: last && last.trials[0].multiplier === 0 ? 2 * last.value : 1,
});
const untilBroke = (last, balance) => (doubling(last).value <= 200 + balance ? doubling(last) : undefined);
const varied = (_last, _balance, count) => ({
  prizes: count % 3 === 0 ? LONG_SHOT : EVENS,
  value: count % 10 === 1 ? 5 : 1,
});

/** Fifty bets a day, and a game for each prize list. */
const placed = (bets) =>
  bets.map((bet, count) => ({
    ...bet,
    time: (count * 86_400_000) / 50,
    game: bet.trials[0].prizes === EVENS ? "dice" : "limbo",
  }));

test("of 1,000 fair histories under flat, doubling, stopping and mixed play, at most 3 are unusual", () => {
  const verdicts = Array.from({ length: 1000 }, (_, seed) => {
    const strategy = [flat, doubling, untilBroke, varied][seed % 4];
    return testForRigging(placed(history(seed + 1, 800, strategy))).verdict;
  });
  const countOf = (wanted) => verdicts.filter((verdict) => verdict === wanted).length;
  expect([countOf("unusual") <= 3, countOf("unclear") <= 50, countOf("ordinary") > 700]).toEqual([
    true,
    true,
    true,
  ]);
});

const FAIR = placed(history(7, 10_000, flat));
const robbed = (count, changes) => Array(count).fill({ ...betOf(EVENS, 1, 0), ...changes });

test.each([
  ["game", [...robbed(40, { game: "limbo" }), ...FAIR], { game: "limbo", trials: 40 }],
  [
    "day",
    FAIR.toSpliced(5000, 50, ...robbed(50, { game: "dice", time: 100 * 86_400_000 })),
    { game: "dice", day: "1970-04-11" },
  ],
  [
    "stake",
    FAIR.map((bet, count) => (count % 250 ? bet : { ...bet, ...betOf(EVENS, 0.1, 0) })),
    { stake: 0.1, happened: 0 },
  ],
])("one crooked %s is named, though the wins as a whole are ordinary", (by, bets, slice) => {
  expect(testForRigging(bets)).toMatchObject({
    verdict: "unusual",
    wins: { unusual: false, unclear: false },
    slices: { worst: { by, ...slice }, mainStakes: { stake: 1 } },
  });
});

test("a slice weighs 1 / 30n, worked by hand", () => {
  // A loss at an even chance has the evidence 1.2885, and a win 0.7115. Each is the only trial of its three slices.
  const coin = [0, 2].map((multiplier) => ({ multiplier, chance: 0.5 }));
  const { slices } = testForRigging([
    { ...betOf(coin, 1, 0), game: "a", time: 0 },
    { ...betOf(coin, 10, 2), game: "b", time: 0 },
  ]);
  expect(10 ** slices.log10Evidence).toBeCloseTo(3 * (1.2885 / 30 + 0.7115 / 60), 9);
});

test.each([
  ["wins", 0.15, () => true],
  ["raised", 0.4, (bet) => bet.value > 1],
  ["big", 0.7, (bet) => bet.prizes === LONG_SHOT],
])(
  "a house that steals %s is caught by that question, whose bound does not clear it",
  (suspicion, share, isRobbed) => {
    const results = Array.from({ length: 20 }, (_, seed) =>
      testForRigging(history(seed + 1, 6000, varied, (bet) => (isRobbed(bet) ? share : 0))),
    );
    expect(results.map((result) => [result.verdict, result[suspicion].unusual])).toEqual(
      Array(20).fill(["unusual", true]),
    );
    expect(results.filter((result) => result[suspicion].bound < share).length).toBeLessThanOrEqual(1);
  },
);

test("evidence and bound, worked by hand", () => {
  const coin = [
    { multiplier: 0, chance: 0.5 },
    { multiplier: 2, chance: 0.5 },
  ];
  const questionOf = (results) => testForRigging(results.map((paid) => betOf(coin, 1, paid))).wins;
  // One loss has the ratio 1 + δ, and the ten shares average 0.2885. Two wins have (1 − δ)², which is 1/20 at 0.7764.
  expect(questionOf([0])).toMatchObject({ log10Evidence: expect.closeTo(Math.log10(1.2885), 9), bound: 1 });
  expect(questionOf([2, 2])).toMatchObject({
    happened: 2,
    expected: 1,
    bound: expect.closeTo(1 - Math.sqrt(0.05), 6),
  });
  // The mean of (1 + δ)ⁿ is 96.7 at n = 10, 176 at 11, 6,953 at 17 and over 12,000 at 18.
  const verdictOn = (losses) => testForRigging(Array(losses).fill(betOf(coin, 1, 0))).verdict;
  expect([10, 11, 17, 18].map(verdictOn)).toEqual(["too-few", "unclear", "unclear", "unusual"]);
});

test("a handful of bets is too few to tell, and a sure thing is no trial", () => {
  const sure = betOf([{ multiplier: 1.5, chance: 1 }], 1, 1.5);
  expect(testForRigging([sure, ...history(1, 20, flat)])).toMatchObject({
    verdict: "too-few",
    wins: { trials: 20 },
  });
});

test("a stake is raised at 1.9 times the lower median of the last hundred, once there are ten", () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(0, 1, 1.89, 1.9, 2, 4, 7.6), { maxLength: 300, size: "max" }),
      (stakes) => {
        const byDefinition = stakes.map((stake, index) => {
          const last = stakes.slice(Math.max(0, index - 100), index).sort((a, b) => a - b);
          return last.length >= 10 && stake > 0 && stake >= 1.9 * last[Math.ceil(last.length / 2) - 1];
        });
        expect(stakes.map(raiseDetector())).toEqual(byDefinition);
      },
    ),
  );
});
