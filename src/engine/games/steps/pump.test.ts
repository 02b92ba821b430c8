import { expect, test } from "vitest";
import { playWords, wordFor } from "../../fairness/stream.fixtures.ts";
import { prizesOf } from "../../settle.ts";
import { expectDraw, testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./pump.fixtures.ts";

const HAZARDS = { easy: 1, medium: 3, hard: 5, expert: 10 };

testGame("pump", {
  ...fixtures,
  rtp: [98, 98],
  checkDraw: ({ hazards }, { difficulty }) => expectDraw(hazards, HAZARDS[difficulty], 0, 24),
  outcomes: [
    [{ safe: 0 }, { steps: 1 }, 0, "real", { difficulty: "easy" }],
    [{ safe: 4 }, { steps: 1 }, 1.225, "second-hand", { difficulty: "hard" }],
  ],
  plays: [
    [{ steps: 9 }, 1.53125],
    [{ steps: 10 }, 0],
  ],
  refusals: [[{ steps: 25 }, "steps", "too-large", 24]],
  evidence: [
    [{ steps: 1 }, "second-hand", ["unrounded-step"]],
    [{ steps: 10 }, "real", []],
  ],
});

test("only medium at four pumps is in doubt", () => {
  const late = () => 0xffffffff;
  expect(playWords("pump", [wordFor(4, 25)], { difficulty: "medium" }, late)).toMatchObject({
    multiplier: 1.69,
    doubts: ["pump-rounding"],
  });
  expect(playWords("pump", [wordFor(4, 25)], { difficulty: "hard" }, late).doubts).toEqual([]);
});

test("a first step lost is a prize of 0", () => {
  expect(prizesOf("pump", { difficulty: "hard", steps: 1 })).toMatchObject([
    { multiplier: 0, chance: expect.closeTo(0.2, 12) },
    { multiplier: expect.closeTo(1.225, 12), chance: 0.8 },
  ]);
});
