import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { valuesAt } from "../../e2e/support/expected-paths.ts";
import { anyOptions, anySeeds } from "./fairness/stream.fixtures.ts";
import { EXAMPLES } from "./games/examples.fixtures.ts";
import { GAMES, getGame } from "./games/registry.ts";
import { explain, verify } from "./verify.ts";

const SEEDS = { serverSeed: "a", clientSeed: "a", nonce: 1 };
const anyRound = fc.record({ hash: fc.stringMatching(/^[0-9a-f]{64}$/), salt: fc.string({ minLength: 1 }) });

function forAnyBet(game, check) {
  const bet = fc.property(game.round ? anyRound : anySeeds, anyOptions(game), (source, options) => {
    check({ ...source, ...options });
  });
  fc.assert(bet, { numRuns: 40 });
}

describe.each(GAMES)("$id", (game) => {
  test("gives the worked example", () => {
    expect(EXAMPLES, "examples.fixtures.ts needs this game").toHaveProperty([game.id]);
    const { input, expected } = EXAMPLES[game.id];
    expect(valuesAt(verify(game.id, input), expected)).toEqual(expected);
  });

  test("explains every float, and reaches the same plain-JSON outcome", () => {
    forAnyBet(game, (input) => {
      const { outcome, trace } = explain(game.id, input);
      expect(JSON.parse(JSON.stringify(verify(game.id, input)))).toEqual(outcome);
      expect(trace.readings.filter((reading) => reading.steps.length === 0)).toEqual([]);
      expect(game.headline?.(outcome)).toBe(outcome.roll ?? outcome.multiplier);
    });
  });
});

function expectDraw(drawn, count, low, high) {
  expect(new Set(drawn).size).toBe(count);
  expect(drawn.filter((item) => Number.isInteger(item) && item >= low && item <= high)).toEqual(drawn);
}

const HAZARDS = { easy: 1, medium: 3, hard: 5, expert: 10 };
const TOWERS = { easy: [3, 4], medium: [2, 3], hard: [1, 2], expert: [1, 3], master: [1, 4] };

test.each(
  Object.entries({
    dice: ({ roll }) => expectDraw([Math.round(roll * 100)], 1, 0, 10_000),
    roulette: ({ pocket }) => expectDraw([pocket], 1, 0, 36),
    wheel: ({ segment }, { segments }) => expectDraw([segment], 1, 0, segments - 1),
    keno: ({ hits }) => expectDraw(hits, 10, 1, 40),
    mines: (outcome, { mines }) => expectDraw(outcome.mines, mines, 0, 24),
    pump: ({ hazards }, { difficulty }) => expectDraw(hazards, HAZARDS[difficulty], 0, 24),
    chicken: ({ hazards }, { difficulty }) => expectDraw(hazards, HAZARDS[difficulty], 0, 19),
    moles({ rounds }, { moles }) {
      expect(rounds).toHaveLength(moles === 1 ? 8 : 9);
      for (const holes of rounds) expectDraw(holes, moles, 0, 6);
    },
    "dragon-tower"({ eggs }, { difficulty }) {
      const [count, tiles] = TOWERS[difficulty];
      expect(eggs).toHaveLength(9);
      for (const level of eggs) expectDraw(level, count, 0, tiles - 1);
    },
    plinko: ({ path, slot }, { rows }) =>
      expect([path.length, path.replaceAll("L", "").length]).toEqual([rows, slot]),
    "video-poker": ({ deck }) => expect(new Set(deck).size).toBe(52),
    "rock-paper-scissors": ({ hands }, { rounds }) => expect(hands).toHaveLength(rounds),
  }),
)("%s stays in range, without repeats in a draw", (id, check) => {
  forAnyBet(getGame(id), (input) => check(verify(id, input), input));
});

test("missing options take their defaults, and Crash the current salt", () => {
  expect(explain("plinko", SEEDS).options).toEqual({ rows: 16, risk: "medium" });
  const round602162 = "fabf1c91de4b2e4bdf5ebc582fceb7bd7851420f7aa6ba9dc1eaa7be7dca583f";
  expect(verify("crash", { hash: round602162 }).multiplier).toBe(24.47);
});

test("seeds are literal, leading spaces included", () => {
  const bet = {
    serverSeed: " e8df2cc3b9ccb583ce5ea92336842387",
    clientSeed: " 83e27f682128eb1852b048203dfd6931",
    nonce: 1942124,
  };
  expect(verify("limbo", bet).raw).toBe(1.5831247773805166);
});

test("the limit on a seed counts characters, not UTF-16 units", () => {
  expect(verify("dice", { ...SEEDS, clientSeed: "𝒳".repeat(1024) })).toHaveProperty("roll");
});

test.each([
  ["poker", SEEDS, "game", "unknown-game"],
  ["constructor", SEEDS, "game", "unknown-game"],
  ["dice", undefined, "serverSeed", "missing"],
  ["dice", { ...SEEDS, clientSeed: "" }, "clientSeed", "missing"],
  ["dice", { ...SEEDS, serverSeed: 5 }, "serverSeed", "not-text"],
  ["dice", { ...SEEDS, serverSeed: "x".repeat(1025) }, "serverSeed", "too-long"],
  ["dice", { ...SEEDS, nonce: "1" }, "nonce", "not-a-number"],
  ["dice", { ...SEEDS, nonce: -1 }, "nonce", "negative"],
  ["dice", { ...SEEDS, nonce: 1.5 }, "nonce", "not-whole"],
  ["dice", { ...SEEDS, nonce: 2 ** 53 }, "nonce", "too-large"],
  ["mines", { ...SEEDS, mines: 25 }, "mines", "too-large"],
  ["mines", { ...SEEDS, mines: null }, "mines", "not-an-option"],
  ["wheel", { ...SEEDS, risk: "expert" }, "risk", "not-an-option"],
  ["crash", { hash: "abc" }, "hash", "not-a-hash"],
  ["zoo", { hash: "a".repeat(64) }, "salt", "missing"],
])("case %#: %s refuses bad input with a coded error", (game, input, field, code) => {
  expect(() => verify(game, input)).toThrow(expect.objectContaining({ name: "InputError", field, code }));
});
