import { expect, test } from "vitest";
import { isDamaged } from "../../../engine/audit/reading/files/file-report.ts";
import { batchesOf } from "./hand-over.ts";
import { filesOf, newSource, sourcesFrom } from "./sources.ts";

const sized = (size) => ({ name: "a", blob: { size } });

test("a source that waits at the pause leaves the report incomplete", () => {
  expect(filesOf([newSource(sized(1))]).map(isDamaged)).toEqual([true]);
});

test("a batch that would pass the limit for all is refused whole, and a file past its own by itself", () => {
  const problems = (...sizes) =>
    sourcesFrom(sizes.map(sized), Array(7).fill(sized(250e6))).map(({ fault }) => fault?.problem);
  expect(problems(250e6, 250e6 + 1)).toEqual([undefined, "too-large"]);
  expect(problems(250e6, 1)).toEqual(["over-total", "over-total"]);
});

test("small files go to the worker together, and a large one alone", () => {
  const sources = [...Array(300).fill(1), 9e6, 1].map(sized);
  expect(Array.from(batchesOf(sources), ({ length }) => length)).toEqual([250, 50, 1, 1]);
});
