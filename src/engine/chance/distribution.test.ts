import { expect, test } from "vitest";
import { combine, joinChances, meanOf, merge, tailOf, varianceOf } from "./distribution.ts";
import { multiplierAt } from "./sampling.ts";
import { sumOfDraws } from "./sum-of-draws.ts";

const DIE = [1, 2, 3, 4, 5, 6].map((multiplier) => ({ multiplier, chance: 1 / 6 }));
/** A round that loses four opening bets one time in five, and otherwise wins one. */
const ROUND = [
  { multiplier: -3, chance: 0.2 },
  { multiplier: 2, chance: 0.8 },
];

test("two dice have the textbook mean, variance and tail", () => {
  const two = combine([DIE, DIE], (a, b) => a + b, joinChances);
  expect(two.map(({ chance }) => Math.round(36 * chance))).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  expect([meanOf(two), varianceOf(two), tailOf(two)(10)]).toEqual(
    [7, 35 / 6, 1 / 6].map((n) => expect.closeTo(n, 12)),
  );
});

test("a result may lose more than its stake", () => {
  expect(merge([...ROUND].reverse(), joinChances)).toEqual(ROUND);
  expect([0.19, 0.21].map((place) => multiplierAt(ROUND, place))).toEqual([-3, 2]);
  const { endings, chanceBeyond } = sumOfDraws([{ prizes: ROUND, stake: 10, count: 2 }]);
  expect([endings[0], endings.at(-1), chanceBeyond(0, -1, 0)]).toEqual([-80, 20, expect.closeTo(0.36, 2)]);
});
