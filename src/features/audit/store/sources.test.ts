import { expect, test } from "vitest";
import { needsNotice } from "../../../engine/audit/reading/files/file-report.ts";
import { batchesOf } from "./hand-over.ts";
import { filesOf, newSource, sourcesFrom, unread, withDismissed, withReadings } from "./sources.ts";

const sized = (size) => ({ name: "a", blob: { size } });

test("a warning stays dismissed when its source is read again, and its namesake's does not go with it", () => {
  const file = { name: "z/a", problem: "password", records: 0, malformed: [] };
  const source = newSource(sized(1));
  const { id } = source;
  const read = (sources) => withReadings(sources, [{ id, file }, { id, file }, { id }]);
  const again = read(withDismissed(read([source]), [{ id, index: 1 }]).map(unread));
  expect([again[0].isRead, filesOf(again).map(needsNotice)]).toEqual([true, [true, false]]);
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
