import { expect, test } from "vitest";
import {
  deviationOf,
  hitRateOf,
  losingHitsOf,
  returnBetween,
  returnInRarest,
  usualDryRun,
} from "./prize-shape.ts";

const listOf = (...rows) => rows.map(([multiplier, chance]) => ({ multiplier, chance }));
const PRIZES = listOf([0, 0.6], [0.5, 0.1], [1, 0.2], [3, 0.0996], [1000, 0.0004]);

test("a list's hits, and where its return lies, are as worked by hand", () => {
  expect(hitRateOf(PRIZES)).toBeCloseTo(0.4, 12);
  expect(losingHitsOf(PRIZES)).toBeCloseTo(0.25, 12);
  expect(returnInRarest(PRIZES, 0.001)).toBeCloseTo(0.0004 * 1000 + 0.0006 * 3, 12);
  expect(returnBetween(PRIZES, 1, 1000)).toBeCloseTo(0.2 + 3 * 0.0996, 12);
  expect(deviationOf(listOf([0, 0.5], [4, 0.5]))).toBe(2);
});

test("the usual dry run is the median of the longest, over every way that twelve coins can fall", () => {
  const longest = Array.from({ length: 2 ** 12 }, (_, falls) =>
    Math.max(
      ...falls
        .toString(2)
        .padStart(12, "0")
        .split("1")
        .map((run) => run.length),
    ),
  ).sort((a, b) => a - b);
  expect(usualDryRun(listOf([0, 0.5], [2, 0.5]), 12, (multiplier) => multiplier === 0)).toBe(
    longest[2 ** 11],
  );
});
