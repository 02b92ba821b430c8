import { expect } from "vitest";
import { expectDraw, list, testGame } from "../test-game.fixtures.ts";
import * as fixtures from "./dragon-tower.fixtures.ts";

const EGGS = { eggs: [list("1 0"), list("0 2")].map((level) => level.map(Number)) };
const TOWERS = { easy: [3, 4], medium: [2, 3], hard: [1, 2], expert: [1, 3], master: [1, 4] };

testGame("dragon-tower", {
  ...fixtures,
  rtp: [97.88, 98.25],
  checkDraw({ eggs }, { difficulty }) {
    const [count, tiles] = TOWERS[difficulty];
    expect(eggs).toHaveLength(9);
    for (const level of eggs) expectDraw(level, count, 0, tiles - 1);
  },
  outcomes: [
    [EGGS, { picks: [1, 0] }, 2.21, "real", { difficulty: "medium" }],
    [EGGS, { picks: [1, 1] }, 0, "real", { difficulty: "medium" }],
    [{ eggs: [[1]] }, { picks: [1] }, 1.96, "second-hand", { difficulty: "hard" }],
  ],
  plays: [[{ picks: [3, 0] }, 0]],
  refusals: [[{ picks: [2], difficulty: "hard" }, "picks", "unknown-choice", "2"]],
  evidence: [
    [{ picks: [1, 2, 0] }, "real", []],
    [{ picks: [1, 2, 1, 3, 0, 2, 3] }, "second-hand", ["second-hand-payout"]],
  ],
});
