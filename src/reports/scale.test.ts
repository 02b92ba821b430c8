import { expect, test } from "vitest";
import { nearest, scaleOver } from "./scale.ts";

test.each([
  [[-3124, 12_102], [-5000, 0, 5000], 0],
  [[-428, -3], [-400, -200, 0], 0],
  [[0.3], [0, 0.1, 0.2], 2],
  [[0], [0], 2],
])("an axis over %j has round ticks, and zero among them", (values, ticks, decimals) => {
  const scale = scaleOver(values);
  expect([scale.ticks.slice(0, 3).map((tick) => tick + 0), scale.decimals]).toEqual([ticks, decimals]);
  for (const value of [0, ...values]) expect(Math.abs(scale.placeOf(value) - 0.5)).toBeLessThanOrEqual(0.5);
});

test("a pointer reads the nearest stop", () => {
  expect([-1, 0.3, 0.6, 2].map((place) => nearest([0, 0.1, 0.9, 1], place))).toEqual([0, 1, 2, 3]);
});
