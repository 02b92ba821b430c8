/** When V8's heap runs out, the process dies with a dump that nothing can catch. So the audit asks beforehand. */
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** The part of the heap's limit that is for new objects, and cannot hold a history. */
const YOUNG_GENERATION = 48 * 2 ** 20;
/** Answering takes about half as much again as the bets themselves. */
const ANSWERING = 1.6;
/** Text and the strings parsed from it, and for each value an object or a slot; then the bets made of them. */
const BYTES_PER_CHARACTER = 3;
const BYTES_PER_VALUE = 60;
const OPENS_A_VALUE = [..."[{,"].map((character) => character.charCodeAt(0));

function memoryToRead(json: Uint8Array): number {
  const counts = new Uint32Array(256);
  for (let place = 0; place < json.length; place++) (counts[json[place] as number] as number)++;
  const values = OPENS_A_VALUE.reduce((total, byte) => total + (counts[byte] as number), 0);
  return json.length * BYTES_PER_CHARACTER + values * BYTES_PER_VALUE;
}

function hasLeft(bytes: number): boolean {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  return Math.max(used + bytes, used * ANSWERING) < limit - YOUNG_GENERATION;
}

/** Whether the heap can take this file, and still answer afterwards. */
export function hasMemoryFor(json: Uint8Array): boolean {
  const needed = memoryToRead(json);
  if (hasLeft(needed)) return true;
  // Much of what is in use may be garbage, and Node offers the collector only under a flag.
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return hasLeft(needed);
}

export function megabytesToSuggest(): number {
  return 2 ** Math.ceil(Math.log2(getHeapStatistics().heap_size_limit / 2 ** 20) + 1);
}
