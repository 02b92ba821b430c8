import { expect, test } from "vitest";
import { meanOf } from "../../chance/distribution.ts";
import { playWords } from "../../fairness/stream.fixtures.ts";
import { prizesOf } from "../../settle.ts";
import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./limbo.fixtures.ts";

testGame("limbo", {
  ...fixtures,
  rtp: [99, 99],
  outcomes: [
    [{ raw: 1.9999 }, { target: 2 }, 0, "real"],
    [{ raw: 2 }, { target: 2 }, 2, "second-hand"],
    [{ raw: 2.0001 }, { target: 2 }, 2, "real"],
  ],
  refusals: [[{ target: 1 }, "target", "too-small"]],
});

test.each([
  [0x00be3cbd, 341.04, 341.05],
  [0x00025529, 27774.98, 27814.05],
  [0x7eb85100, 1.99, 2],
  [0x00000001, 16609443.84, 4252017623.04],
  [0x00000000, 16609443.84, null],
  [0xffffffff, 1, 1],
  [0xbfffff00, 1.31, 1.32],
  [0xc0000000, 1.31, 1.31],
])("word %i gives %d, and %d by the published formula", (word, multiplier, documented) => {
  const doubts = multiplier === documented ? [] : ["limbo-formula"];
  expect(playWords("limbo", [word])).toMatchObject({ multiplier, documented, doubts });
});

test.each([
  [2, 0.99],
  [1000, 0.99],
  [10_000, 0.9894],
  [1_000_000, 0.9537],
  [20_000_000, 0],
])("Limbo at %d returns %d", (target, rtp) => {
  expect(meanOf(prizesOf("limbo", { target }))).toBeCloseTo(rtp, 4);
});
