import { expect, test } from "vitest";
import { playWords } from "../../fairness/stream.fixtures.ts";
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
