import { expect, test } from "vitest";
import { chanceOfAtLeast } from "../engine/chance/guessing.ts";
import { Form } from "./form.ts";
import { readDemonstration } from "./read-demonstration.ts";

const SAFE = (22 * 21 * 20) / (25 * 24 * 23);

test.each([
  ["mines", { mines: "3", tiles: "3", tries: "1", hits: "1" }, SAFE],
  ["mines", { mines: "3", tiles: "3", tries: "3", hits: "3" }, SAFE ** 3],
  ["mines", { mines: "24", tiles: "1", tries: "2", hits: "1" }, 1 - 0.96 ** 2],
  ["crash", { target: "2x", tries: "3", hits: "2" }, 0.495 ** 3 + 3 * 0.495 ** 2 * 0.505],
  ["limbo", { target: "1,5", tries: "9", hits: "0" }, 1],
  // By symmetry, at a chance of a half.
  ["limbo", { target: "1.98", tries: "9.999", hits: "5000" }, 0.5],
])("in %s, guessing does as well as %j with a chance of %d", (game, params, expected) => {
  const { hits, tries, chance } = readDemonstration(new Form(params), game);
  expect(chanceOfAtLeast(hits, tries, chance)).toBeCloseTo(expected, 4);
});

test.each([
  [{ tiles: "23" }, "tiles"],
  [{ hits: "4" }, "hits"],
  [{ mines: "25" }, "mines"],
])("%j is refused", (wrong, field) => {
  const form = new Form({ mines: "3", tiles: "3", tries: "3", hits: "3", ...wrong });
  expect([readDemonstration(form, "mines"), form.firstRefusal.field]).toEqual([undefined, field]);
});
