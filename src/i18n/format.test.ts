import { expect, test } from "vitest";
import { choicesOf, GAME_IDS, optionsOf } from "../engine/index.ts";
import { FORMATS } from "./format.ts";
import { termWords } from "./messages/terms.ts";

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
  expect(["number17", "number"].map(FORMATS.en.term)).toEqual([expect.stringMatching(/ 17$/), "number"]);
});

test("every value of an option or a choice has a name, which an id would otherwise pass for", () => {
  const specs = GAME_IDS.flatMap((game) => Object.values({ ...optionsOf(game), ...choicesOf(game) }));
  const ids = specs
    .flatMap((spec) => spec.values ?? spec.items ?? spec.names ?? [])
    .filter((id) => typeof id === "string");
  expect(ids).toContain("heads");
  expect(ids.filter((id) => FORMATS.es.term(id) === id && !Object.hasOwn(termWords.es.names, id))).toEqual(
    [],
  );
});
