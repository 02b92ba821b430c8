import { expect, test } from "vitest";
import { playWords } from "../../fairness/stream.fixtures.ts";
import { testGame } from "../test-game.fixtures.ts";
import { wordsForStops } from "./slots.fixtures.ts";
import * as fixtures from "./tome-of-life.fixtures.ts";

testGame("tome-of-life", {
  ...fixtures,
  rtp: [97.67, 97.83],
});

test("a bought bonus has 15 tripled spins and costs 37 stakes", () => {
  // The first spin of a real bought bonus, which paid 3.
  const spin = wordsForStops(24, 13, 7, 25, 6);
  const { spins, multiplier, doubts } = playWords(
    "tome-of-life",
    [],
    { lines: 20, bought: true },
    (index) => spin[index % 5],
  );
  expect(spins[0].wins.map((win) => [win.line, win.symbol, win.multiplier])).toEqual([
    [6, "king", 1.5],
    [16, "king", 1.5],
  ]);
  expect([spins.length, multiplier, doubts]).toEqual([15, 45 / 37, ["bought-bonus"]]);
});
