import { expect, test } from "vitest";
import { playWords } from "../../fairness/stream.fixtures.ts";
import { expectDraw, testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./chicken.fixtures.ts";

const HAZARDS = { easy: 1, medium: 3, hard: 5, expert: 10 };

testGame("chicken", {
  ...fixtures,
  rtp: [98, 98],
  checkDraw: ({ hazards }, { difficulty }) => expectDraw(hazards, HAZARDS[difficulty], 0, 19),
  plays: [[{ steps: 1 }, 1.031578947368421]],
});

test("there are 20 positions", () => {
  const late = () => 0xffffffff;
  expect(playWords("chicken", [], { difficulty: "easy" }, late)).toMatchObject({
    safe: 19,
    multiplier: 19.6,
  });
});
