import fc from "fast-check";
import { expect, test } from "vitest";
import { AliasTable } from "./alias-table.ts";
import { RandomStreams } from "./random-streams.ts";

test("evenly spaced fractions draw each result as often as its chance says", () => {
  const weights = fc.array(fc.nat(50), { minLength: 1, maxLength: 12 }).filter((list) => list.some(Boolean));
  const property = fc.property(weights, (list) => {
    const total = list.reduce((a, b) => a + b);
    const table = new AliasTable(list.map((weight, multiplier) => ({ multiplier, chance: weight / total })));
    const counts = list.map(() => 0);
    const steps = total * list.length;
    for (let step = 0; step < steps; step++) counts[table.multiplierAt((step + 0.5) / steps)]++;
    expect(counts).toEqual(list.map((weight) => weight * list.length));
  });
  fc.assert(property);
});

test("neighbouring streams are unrelated from their first fraction, and each repeats itself", () => {
  const streams = new RandomStreams();
  const firstOf = (stream) => {
    streams.open(stream);
    return streams.next();
  };
  const cells = Array(64).fill(0);
  for (let stream = 0; stream < 64_000; stream += 2)
    cells[8 * Math.floor(8 * firstOf(stream)) + Math.floor(8 * firstOf(stream + 1))]++;
  // With 63 degrees of freedom, chi-squared passes 104 once in a thousand times.
  expect(cells.reduce((total, count) => total + (count - 500) ** 2 / 500, 0)).toBeLessThan(104);
  expect(firstOf(7)).toBe(firstOf(7));
});
