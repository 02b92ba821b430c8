import { expect, test } from "vitest";
import { playWords, wordAtLeast } from "../../fairness/stream.fixtures.ts";
import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./bars.fixtures.ts";

testGame("bars", {
  ...fixtures,
  rtp: [98, 98],
  outcomes: [
    [
      { multipliers: Array(5).fill(0.27) },
      { picks: [0, 1, 2, 3, 4] },
      1.4,
      "second-hand",
      { difficulty: "medium", tiles: 5 },
    ],
  ],
  plays: [[{ picks: [0, 1, 3], tiles: 3 }, 4 / 3]],
  refusals: [[{ picks: [1], tiles: 2 }, "picks", "too-few-items", 2]],
});

test("Bars shows medium 1.4 over five tiles as 0.27, and doubts only a cut value", () => {
  const { multipliers, doubts } = playWords("bars", [wordAtLeast(0.9)], { difficulty: "medium", tiles: 5 });
  expect([multipliers[0], doubts]).toEqual([0.27, ["bars-cut"]]);
  expect(playWords("bars", [wordAtLeast(0.5)], { difficulty: "medium", tiles: 3 }).doubts).toEqual([]);
});
