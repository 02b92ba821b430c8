import { describe, expect, test } from "vitest";
import { fileNamed } from "./games/all-games.fixtures.ts";
import { GAMES } from "./games/registry.ts";
import { everyOptionSet, forAnyBet } from "./games/test-game.fixtures.ts";
import { spreadOfHeadline } from "./replay/headline-spread.ts";
import { explain, verify } from "./verify.ts";

const SEEDS = { serverSeed: "a", clientSeed: "a", nonce: 1 };

describe.each(GAMES)("$id", (game) => {
  test("has a test of its own", () => {
    expect(fileNamed(`${game.id}.test.ts`)).toBeDefined();
  });

  test("has a headline whose chances add up to 1, where they are known", () => {
    for (const options of everyOptionSet(game)) {
      const { tail, edges } = spreadOfHeadline(game, options);
      expect(tail ? tail(edges[0]) : 1).toBeCloseTo(1, 9);
    }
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
