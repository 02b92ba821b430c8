/** SHA-256 of a digest's own hexadecimal text, over and over, without ever making the text. */
import { wordToHex } from "../trace.ts";
import { fastestKernel } from "./fastest.ts";
import type { Kernel } from "./kernel.ts";

function toWords(hash: string): Int32Array {
  return Int32Array.from({ length: 8 }, (_, word) => Number.parseInt(hash.slice(8 * word, 8 * word + 8), 16));
}

/** Hashes up to `limit` times, stopping early at any of `stops`. All hashes are lower-case hex. */
export function hashUntil(
  start: string,
  limit: number,
  stops: ReadonlySet<string>,
  { link, nextLink }: Kernel = fastestKernel(),
): { hash: string; steps: number } {
  // Text is made only when the top 20 bits are those of some stop.
  const mayStop = new Uint8Array(1 << 20);
  for (const stop of stops) mayStop[toWords(stop)[0]! >>> 12] = 1;
  link.set(toWords(start));
  const text = (): string => Array.from(link, wordToHex).join("");

  let steps = 0;
  for (; steps < limit && !(mayStop[link[0]! >>> 12] && stops.has(text())); steps++) nextLink();
  return { hash: text(), steps };
}
