import { expect, test } from "vitest";
import { playWords } from "../../fairness/stream.fixtures.ts";
import { list, oneChipOn, testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./zoo.fixtures.ts";

testGame("zoo", {
  ...fixtures,
  rtp: [98, 98],
  outcomes: [[{ animals: list("lion penguin lion") }, oneChipOn("lion", "penguin"), 31.84, "second-hand"]],
  refusals: [[{ chips: { lion: 0 } }, "chips", "nothing-staked"]],
});

test("Zoo takes each word modulo 20, and doubts a cheetah", () => {
  expect(playWords("zoo", [20, 41, 19])).toMatchObject({
    animals: ["lion", "cheetah", "penguin"],
    doubts: ["zoo-cheetah"],
  });
});
