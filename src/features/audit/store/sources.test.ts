import { expect, test } from "vitest";
import { filesOf, newSource, sourcesFrom, withFilesRead } from "./sources.ts";

const good = (name) => ({ name, records: 3, malformed: [] });
const cut = (name) => ({ name, problem: "truncated", records: 0, malformed: [] });

/** Adds sources one after another, each as its name and the files found in it. */
function after(...added) {
  let sources = [];
  for (const [name, ...files] of added) {
    const source = newSource({ name, blob: new Blob() });
    sources = withFilesRead([...sources, source], source.id, files, true);
  }
  return filesOf(sources).map(({ name, problem }) => (problem ? `${name}!` : name));
}

test("a good copy replaces a damaged file of its name, and nothing else", () => {
  expect(after(["a", cut("a")], ["b", cut("b")], ["a", good("a")])).toEqual(["b!", "a"]);
  expect(after(["z", cut("z/a"), good("z/b")], ["a", good("a")])).toEqual(["z/b", "a"]);
  expect(after(["z", cut("z")], ["z", good("z/a")])).toEqual(["z/a"]);
});

test("days that only share a name replace nothing", () => {
  expect(after(["a", good("a")], ["a", good("a")], ["a", cut("a")])).toEqual(["a", "a", "a!"]);
  expect(after(["may/a", cut("may/a")], ["june/a", good("june/a")])).toEqual(["may/a!", "june/a"]);
});

test("a batch that would pass the limit for all is refused whole, and a file past its own by itself", () => {
  const sized = (name, size) => ({ name, blob: { size } });
  const problems = (...sizes) =>
    sourcesFrom(
      sizes.map((size) => sized("a", size)),
      Array(7).fill(sized("b", 250e6)),
    ).map(({ problem }) => problem);
  expect(problems(250e6, 250e6 + 1)).toEqual([undefined, "too-large"]);
  expect(problems(250e6, 1)).toEqual(["over-total", "over-total"]);
});
