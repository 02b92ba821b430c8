import { createHmac } from "node:crypto";
import fc from "fast-check";
import { getGame } from "../games/registry.ts";
import { Stream } from "./stream.ts";
import { Trace } from "./trace.ts";

export const anySeed = fc.string({ unit: "binary", minLength: 1, maxLength: 80 });
export const anySeeds = fc.record({ serverSeed: anySeed, clientSeed: anySeed, nonce: fc.maxSafeNat() });

export function anyOptions(game) {
  const specs = Object.entries(game.options).map(([name, spec]) => [name, fc.constantFrom(...spec.values)]);
  return fc.record(Object.fromEntries(specs));
}

/** The first `count` words of a bet, by node:crypto alone. */
export function referenceWords({ serverSeed, clientSeed, nonce }, count) {
  return Array.from({ length: count }, (_, index) =>
    createHmac("sha256", serverSeed)
      .update(`${clientSeed}:${nonce}:${Math.floor(index / 8)}`)
      .digest()
      .readUInt32BE((index % 8) * 4),
  );
}

/** A word in the middle of those that make `pick(size)` give `position`. */
export const wordFor = (position, size) => Math.floor(((position + 0.5) / size) * 2 ** 32);

/** Plays a game on chosen words, then on `filler(index)`. */
export function playWords(id, words, options = {}, filler = () => 0) {
  const trace = new Trace();
  const source = {
    read(block, into) {
      for (let slot = 0; slot < 8; slot++) into[slot] = words[block * 8 + slot] ?? filler(block * 8 + slot);
    },
  };
  const outcome = getGame(id).draw(new Stream(source, trace), options);
  return { ...outcome, doubts: trace.doubts.map((doubt) => doubt.code), trace };
}

/** The first word whose float is `float` or more. */
export const wordAtLeast = (float) => Math.ceil(float * 2 ** 32);
