import { expect, test } from "vitest";
import { playWords, wordAtLeast } from "../../fairness/stream.fixtures.ts";
import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./drill.fixtures.ts";

testGame("drill", {
  ...fixtures,
  rtp: [98, 98],
  plays: [[{ pick: 1, target: 1.78 }, 0]],
});

test("a depth is lifted to 1, and capped", () => {
  expect(playWords("drill", [0, wordAtLeast(0.5), 0xffffffff]).multipliers).toEqual([1, 1.96, 2_000_000]);
});
