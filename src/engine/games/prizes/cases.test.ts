import { expect, test } from "vitest";
import { playWords, wordAtLeast } from "../../fairness/stream.fixtures.ts";
import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./cases.fixtures.ts";

testGame("cases", {
  ...fixtures,
  rtp: [98, 98],
});

test("a float in the gap between two rows takes the upper one, in doubt", () => {
  const play = (word) => playWords("cases", [word], { difficulty: "easy" });
  expect(play(wordAtLeast(0.41) - 1)).toMatchObject({ multiplier: 0.1, doubts: [] });
  expect(play(wordAtLeast(0.41)).trace.doubts).toEqual([{ code: "table-gap", figures: [0.4, 0.1] }]);
  expect(play(wordAtLeast(0.41000001))).toMatchObject({ multiplier: 0.4, doubts: [] });
  expect(playWords("cases", [wordAtLeast(0.75)], { difficulty: "medium" }).trace.doubts[0].figures).toEqual([
    0.4, 1.5,
  ]);
});
