import { testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./snakes.fixtures.ts";

testGame("snakes", {
  ...fixtures,
  rtp: [98, 98.06],
  outcomes: [
    [{ totals: [3, 2] }, { steps: 2 }, 38.2, "second-hand", { difficulty: "expert" }],
    [{ totals: [6, 8] }, { steps: 2 }, 1.0908, "second-hand", { difficulty: "easy" }],
  ],
  plays: [
    [{ steps: 5 }, 1.6936128],
    [{ steps: 5, difficulty: "medium" }, 0],
  ],
  refusals: [[{ steps: 1.5 }, "steps", "not-an-option"]],
});
