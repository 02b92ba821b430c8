import { expect, test } from "vitest";
import { playWords, wordAtLeast, wordFor } from "../../fairness/stream.fixtures.ts";
import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./darts.fixtures.ts";

testGame("darts", {
  ...fixtures,
  rtp: [97.94, 98.04],
});

test("a dart is in doubt only near a ring's edge", () => {
  const at = (radius) =>
    playWords("darts", [wordFor(3, 18), wordAtLeast((2 * radius) ** 2)], { difficulty: "easy" });
  expect(at(0.42)).toMatchObject({ zone: "red", multiplier: 2.7, doubts: [] });
  expect(at(0.4501)).toMatchObject({ zone: "dark", doubts: ["dart-near-edge"] });
});
