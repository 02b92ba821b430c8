import fc from "fast-check";
import { expect, test } from "vitest";
import { seedBlocks } from "./blocks.ts";
import { anySeeds, referenceWords } from "./stream.fixtures.ts";
import { Stream } from "./stream.ts";
import { Trace } from "./trace.ts";

test("floats equal node:crypto's across blocks, for any Unicode seeds", () => {
  fc.assert(
    fc.property(anySeeds, (seeds) => {
      const stream = new Stream(seedBlocks(seeds));
      for (const word of referenceWords(seeds, 20)) expect(stream.float()).toBe(word / 2 ** 32);
    }),
  );
});

test("a draw takes items out and keeps the rest in order", () => {
  fc.assert(
    fc.property(anySeeds, fc.integer({ min: 1, max: 52 }), (seeds, size) => {
      const items = Array.from({ length: size }, (_, index) => `item ${index}`);
      const left = [...items];
      const expected = referenceWords(seeds, size).map(
        (word) => left.splice(Math.floor((word / 2 ** 32) * left.length), 1)[0],
      );
      expect(new Stream(seedBlocks(seeds)).draw(items, size)).toEqual(expected);
    }),
  );
});

test("a trace holds every block and word that was read", () => {
  const seeds = { serverSeed: "a", clientSeed: "b", nonce: 7 };
  const trace = new Trace();
  const stream = new Stream(seedBlocks(seeds), trace);
  for (let read = 0; read < 9; read++) stream.pick(6);
  const words = referenceWords(seeds, 16);
  expect(trace.readings.map((reading) => reading.word)).toEqual(words.slice(0, 9));
  expect(trace.blocks.join("")).toBe(words.map((word) => word.toString(16).padStart(8, "0")).join(""));
});
