import { expect, test } from "vitest";
import { prizesOf } from "../../settle.ts";
import { CHICKEN_COURSE } from "./chicken.ts";
import { PUMP_COURSE } from "./pump.ts";

test.each([
  ["pump", PUMP_COURSE],
  ["chicken", CHICKEN_COURSE],
])("each step of %s pays within half a cent of its screen", (game, { pays }) => {
  for (const [difficulty, screen] of Object.entries(pays)) {
    for (let steps = 1; steps < screen.length; steps++) {
      expect(Math.abs(prizesOf(game, { difficulty, steps })[1].multiplier - screen[steps])).toBeLessThan(
        0.00501,
      );
    }
  }
});
