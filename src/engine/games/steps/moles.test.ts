import { expect } from "vitest";
import { expectDraw, testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./moles.fixtures.ts";

testGame("moles", {
  ...fixtures,
  rtp: [97.61, 98],
  checkDraw({ rounds }, { moles }) {
    expect(rounds).toHaveLength(moles === 1 ? 8 : 9);
    for (const holes of rounds) expectDraw(holes, moles, 0, 6);
  },
  plays: [[{ picks: [5, 1, 1] }, 0]],
});
