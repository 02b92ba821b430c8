import { expect, test } from "vitest";
import { FORMATS } from "./format.ts";
import { formatOfGame } from "./games/all-game-words.ts";

test.each([
  [1.125, "1,1250×", "1.125×"],
  [18.975, "18,9750×", "18.975×"],
  [0.125, "0,125×", "0.125×"],
  [1.2, "1,20×", "1.20×"],
  [24750, "24.750,00×", "24,750.00×"],
])("a multiplier of %d is %s, which nobody takes for thousands, or %s", (value, spanish, english) => {
  expect([FORMATS.es.multiplier(value), FORMATS.en.multiplier(value)]).toEqual([spanish, english]);
});

test("a roulette chip is named by its number, and an unknown id stays as it is", () => {
  expect(["number17", "number"].map(formatOfGame("roulette", "en").term)).toEqual([
    expect.stringMatching(/ 17$/),
    "number",
  ]);
});
