import { expect, test } from "vitest";
import { playWords } from "../../fairness/stream.fixtures.ts";
import { getGame } from "../registry.ts";
import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./crash.fixtures.ts";

testGame("crash", {
  ...fixtures,
  rtp: [99, 99],
  refusals: [[{ target: 2, nonce: 1 }, "nonce", "unknown-key"]],
});

test("a round is lifted to 1", () => {
  expect(playWords("crash", [0xffffffff])).toMatchObject({ multiplier: 1, raw: 1 });
});

test.each([
  [1.5, 1.5, "real"],
  [2, 2, "real"],
  [2.01, 2, "second-hand"],
])("a stop by hand at %d, with a target of 2, pays %d on %s evidence", (stoppedAt, multiplier, evidence) => {
  expect(getGame("crash").settle({ raw: 3, stoppedAt }, { target: 2 }, {})).toMatchObject({
    multiplier,
    evidence,
  });
});
