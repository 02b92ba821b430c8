import { expect, test } from "vitest";
import { playWords } from "../../fairness/stream.fixtures.ts";
import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./slide.fixtures.ts";

testGame("slide", {
  ...fixtures,
  rtp: [98, 98],
});

test("the house takes 2 per cent", () => {
  expect(playWords("slide", [0x7fffffff]).multiplier).toBe(1.96);
});
