import { expect } from "vitest";
import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./plinko.fixtures.ts";

testGame("plinko", {
  ...fixtures,
  rtp: [98.91, 99.16],
  checkDraw: ({ path, slot }, { rows }) =>
    expect([path.length, path.replaceAll("L", "").length]).toEqual([rows, slot]),
});
