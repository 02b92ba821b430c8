import { expectDraw, testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./mines.fixtures.ts";

testGame("mines", {
  ...fixtures,
  rtp: [99, 99],
  checkDraw: (outcome, { mines }) => expectDraw(outcome.mines, mines, 0, 24),
  outcomes: [
    [{ mines: [16, 17, 15] }, { picks: [5, 6, 7, 8, 9] }, 1.9973684210526312, "real", { mines: 3 }],
    [{ mines: [7, 4, 11] }, { picks: [5, 11, 10] }, 0, "real", { mines: 3 }],
  ],
  plays: [[{ picks: [2, 9] }, 0]],
  refusals: [
    [{ picks: [4, 4] }, "picks", "repeated-choice", "4"],
    [{ picks: [] }, "picks", "missing"],
  ],
});
