/** The tests that every game's own test file runs, on that game's figures. */

import fc from "fast-check";
import { expect, test } from "vitest";
import { valuesAt } from "../../../e2e/support/expected-paths.ts";
import { anyOptions, anySeeds } from "../fairness/stream.fixtures.ts";
import { choicesOf, settle } from "../settle.ts";
import { verify } from "../verify.ts";
import { getGame } from "./registry.ts";

export const list = (text) => text.split(" ");
export const oneChipOn = (...names) => ({ chips: Object.fromEntries(names.map((name) => [name, 1])) });
export const product = (lists) =>
  lists.reduce((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);
export const total = (values) => values.reduce((a, b) => a + b, 0);

export function everyOptionSet(game) {
  const choices = Object.entries(game.options).map(([name, spec]) =>
    spec.values.slice(0, 25).map((value) => [name, value]),
  );
  return product(choices).map(Object.fromEntries);
}

const anyRound = fc.record({ hash: fc.stringMatching(/^[0-9a-f]{64}$/), salt: fc.string({ minLength: 1 }) });

export function forAnyBet(game, check) {
  const bet = fc.property(game.round ? anyRound : anySeeds, anyOptions(game), (source, options) => {
    check({ ...source, ...options });
  });
  fc.assert(bet, { numRuns: 40 });
}

/** That `count` distinct whole numbers were drawn, from `low` to `high`. */
export function expectDraw(drawn, count, low, high) {
  expect(new Set(drawn).size).toBe(count);
  expect(drawn.filter((item) => Number.isInteger(item) && item >= low && item <= high)).toEqual(drawn);
}

/**
 * `example`: `{ input, expected }`, a result from outside the project. Keys of `expected` are dotted paths.
 * `play`: `[choices, multiplier]` on that example, by the published rules.
 * `rtp`: `[lowest, highest]` in per cent, over all options.
 * The rest are optional. `checkDraw(outcome, options)` holds any draw to its limits. The rows of
 * `plays` are `[choices, multiplier]`, of `refusals` `[choices, field, code, detail?]`, and of `evidence`
 * `[choices, evidence, doubts]`, all on the example. Those of `outcomes` are `[outcome, choices, multiplier, evidence, options?]`.
 */
export function testGame(
  id,
  { example, play, rtp, checkDraw, plays = [], refusals = [], evidence = [], outcomes = [] },
) {
  const game = getGame(id);
  const settled = (choices) => settle(id, { ...example.input, ...choices });

  test("gives the worked example", () => {
    expect(valuesAt(verify(id, example.input), example.expected)).toEqual(example.expected);
  });

  test.each([play, ...plays])("on it, %j pays %d", (choices, multiplier) => {
    expect(settled(choices)).toMatchObject({
      outcome: verify(id, { ...example.input, ...choices, unheardOf: 1 }),
      finished: true,
      multiplier: expect.closeTo(multiplier, 12),
    });
  });

  if (Object.keys(choicesOf(id)).length > 0) {
    test("absent choices are no play", () => {
      expect(() => settled({})).toThrow(expect.objectContaining({ code: "missing" }));
    });
  }

  test.each(refusals)("refuses %j", (choices, field, code, detail) => {
    const cause = { name: "InputError", field, code, ...(detail !== undefined && { detail }) };
    expect(() => settled(choices)).toThrow(expect.objectContaining(cause));
  });

  test.each(evidence)("%j rests on %s evidence", (choices, grounds, codes) => {
    const { evidence: found, doubts } = settled(choices);
    expect([found, doubts.map(({ code }) => code)]).toEqual([grounds, codes]);
  });

  test.each(outcomes)("%j with %j pays %d", (outcome, choices, multiplier, grounds, options = {}) => {
    const paid = game.settle(outcome, choices, options);
    expect([paid.multiplier, paid.evidence]).toEqual([expect.closeTo(multiplier, 12), grounds]);
  });

  test(`returns from ${rtp[0]} to ${rtp[1]} per cent`, () => {
    const rtps = everyOptionSet(game).map((options) => game.rtp(options));
    expect(Math.abs(Math.min(...rtps.map(({ low }) => low)) * 100 - rtp[0])).toBeLessThan(0.0051);
    expect(Math.abs(Math.max(...rtps.map(({ high }) => high)) * 100 - rtp[1])).toBeLessThan(0.0051);
  });

  if (checkDraw) {
    test("stays in range, without repeats in a draw", () => {
      forAnyBet(game, (input) => checkDraw(verify(id, input), input));
    });
  }
}
