import { expect, test } from "vitest";
import { playWords } from "../../fairness/stream.fixtures.ts";
import { expectDraw, testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./dice.fixtures.ts";

testGame("dice", {
  ...fixtures,
  rtp: [98.99, 98.99],
  checkDraw: ({ roll }) => expectDraw([Math.round(roll * 100)], 1, 0, 10_000),
  outcomes: [
    [{ roll: 83.01 }, { condition: "above", target: 83 }, 5.823529411764706, "real"],
    [{ roll: 25.060000000000002 }, { condition: "below", target: 49.5 }, 2, "real"],
    [{ roll: 82.99 }, { condition: "above", target: 83 }, 0, "real"],
    [{ roll: 100 }, { condition: "above", target: 99.99 }, 9900, "real"],
    [{ roll: 0 }, { condition: "below", target: 0.01 }, 9900, "real"],
    [{ roll: 25.060000000000002 }, { condition: "above", target: 25.06 }, 0, "second-hand"],
  ],
  plays: [[{ condition: "above", target: 28.07, stake: undefined }, 0]],
  refusals: [
    [{ condition: "above", target: 100 }, "target", "too-large"],
    [{ condition: "above", target: 0 }, "target", "too-small"],
    [{ condition: "above", target: 50.505 }, "target", "too-precise"],
    [{ condition: "above", target: "50" }, "target", "not-a-number"],
    [{ target: 50 }, "condition", "missing"],
    [{ condition: "above", traget: 50 }, "traget", "unknown-key"],
  ],
  evidence: [[{ condition: "below", target: 28.07 }, "second-hand", ["exact-tie"]]],
});

test.each([
  [0, 0],
  [0x00068d8d, 0],
  [0x00068d8e, 0.01],
  [0xfff97272, 99.99],
  [0xfff97273, 100],
  [0xffffffff, 100],
])("word %i rolls %d", (word, roll) => {
  expect(playWords("dice", [word]).roll).toBe(roll);
});
