import { expectDraw, testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./keno.fixtures.ts";

testGame("keno", {
  ...fixtures,
  rtp: [98.65, 99.07],
  checkDraw: ({ hits }) => expectDraw(hits, 10, 1, 40),
  outcomes: [
    [{ hits: [1, 2, 3] }, { risk: "medium", picks: [1, 2, 40] }, 2.8, "real"],
    [{ hits: [1, 2, 3] }, { risk: "low", picks: [40] }, 0.7, "second-hand"],
  ],
  refusals: [
    [{ picks: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] }, "picks", "too-many-items", 10],
    [{ picks: [0] }, "picks", "unknown-choice", "0"],
    [{ picks: "1,2" }, "picks", "not-a-list"],
  ],
});
