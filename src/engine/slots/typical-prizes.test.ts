import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt, InputError } from "../errors.ts";
import { prizesOf } from "../settle.ts";

const total = (prizes, figureOf) =>
  prizes.reduce((sum, prize) => sum + prize.chance * figureOf(prize.multiplier), 0);
const deviationOf = (prizes) => Math.sqrt(total(prizes, (x) => x * x) - total(prizes, (x) => x) ** 2);

test.each([
  ["low", 3, 18.4, 0],
  ["medium", 6, 12.9, 10.4],
  ["high", 12, 10.1, 30.3],
  ["extreme", 24, 8.3, 43.4],
])(
  "%s has a deviation of %d, beats the stake on %d %% of spins, and has %d points in prizes of 100× or more",
  (volatility, ...figures) => {
    const prizes = prizesOf("slot", { rtp: 96, volatility });
    expect([
      deviationOf(prizes),
      100 * total(prizes, (x) => x > 1),
      100 * total(prizes, (x) => (x >= 100 ? x : 0)),
    ]).toEqual(figures.map((figure) => expect.closeTo(figure, 1)));
  },
);

test("a deviation that cannot be reached gives the nearest: 11.6 with a top of 500", () => {
  expect(deviationOf(prizesOf("slot", { rtp: 96, top: 500, volatility: "extreme" }))).toBeCloseTo(11.6, 1);
});

test("any accepted figures give a list with that RTP, hit rate and top prize", () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const spread = (least, most) =>
    fc.integer({ min: 1000 * least, max: 1000 * most }).map((power) => 10 ** (power / 1000));
  const percentage = fc.oneof(between(1, 100), fc.integer({ min: 2, max: 100 }));
  const figures = fc.record({
    rtp: percentage,
    hit: percentage,
    top: fc.oneof(spread(0, 7), fc.constantFrom(1, 2, 10, 5000)),
    volatility: fc.oneof(fc.constantFrom("low", "medium", "high", "extreme"), spread(-2, 4)),
  });
  const holds = (given) => {
    const prizes = attempt(() => prizesOf("slot", given));
    fc.pre(!(prizes instanceof InputError));
    expect(prizes.every(({ chance }) => chance > 0)).toBe(true);
    expect([
      total(prizes, () => 100),
      total(prizes, (x) => 100 * x),
      total(prizes, (x) => 100 * (x > 0)),
    ]).toEqual([100, given.rtp, given.hit].map((figure) => expect.closeTo(figure, 6)));
    expect(prizes.at(-1).multiplier).toBe(given.top);
  };
  const onlyTheTop = { rtp: 96, hit: 48, top: 2, volatility: "low" };
  fc.assert(fc.property(figures, holds), { numRuns: 400, examples: [[onlyTheTop]] });
});

test.each([
  [{ rtp: 96, top: 3 }, "top: top-too-low (3.2)"],
  [{ rtp: 4, hit: 90 }, "hit: hit-too-high"],
  [{ rtp: 96, hit: 0.3 }, "hit: hit-as-share"],
  [{ rtp: 101 }, "rtp: too-large"],
  [{ rtp: 96, volatility: undefined }, "volatility: missing"],
  [{ rtp: 96, volatility: "wild" }, "volatility: not-an-option"],
  [{ rtp: 96, max: 100 }, "max: unknown-key"],
])("%j is refused by its cause", (figures, cause) => {
  expect(() => prizesOf("slot", { volatility: "low", ...figures })).toThrow(cause);
});
