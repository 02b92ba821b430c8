import { expect, test } from "vitest";
import { playWords } from "../../fairness/stream.fixtures.ts";
import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./flip.fixtures.ts";

testGame("flip", {
  ...fixtures,
  rtp: [98, 98],
  plays: [[{ guesses: ["heads", "heads", "heads", "heads", "heads", "heads"] }, 0]],
});

test("exactly one half is tails", () => {
  expect(playWords("flip", [0x80000000, 0x80000001]).flips.slice(0, 2)).toEqual(["tails", "heads"]);
});
