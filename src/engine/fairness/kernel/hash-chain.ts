/** SHA-256 of a digest's own hexadecimal text, over and over, without ever making the text. */
import { wordToHex } from "../trace.ts";
import { BLOCK_BYTES, compress, END_MARK, expand, INITIAL_STATE, newSchedule } from "./sha256.ts";

/** Each byte's two lower-case hex digits, as 16 bits of ASCII. */
const HEX_PAIRS = Int32Array.from({ length: 256 }, (_, byte) => {
  const digits = byte.toString(16).padStart(2, "0");
  return (digits.charCodeAt(0) << 8) | digits.charCodeAt(1);
});

/** The 64 digits fill one block exactly, so the second is all padding and is expanded only once. */
function paddingSchedule(): Int32Array {
  const schedule = newSchedule();
  schedule[0] = END_MARK;
  schedule[15] = BLOCK_BYTES * 8;
  expand(schedule);
  return schedule;
}

const PADDING = paddingSchedule();

function toWords(hash: string): Int32Array {
  return Int32Array.from({ length: 8 }, (_, word) => Number.parseInt(hash.slice(8 * word, 8 * word + 8), 16));
}

/** Hashes up to `limit` times, stopping early at any of `stops`. All hashes are lower-case hex. */
export function hashUntil(
  start: string,
  limit: number,
  stops: ReadonlySet<string>,
): { hash: string; steps: number } {
  // Text is made only when the top 20 bits are those of some stop.
  const mayStop = new Uint8Array(1 << 20);
  for (const stop of stops) mayStop[toWords(stop)[0]! >>> 12] = 1;
  const digest = toWords(start);
  const schedule = newSchedule();
  const text = (): string => Array.from(digest, wordToHex).join("");

  let steps = 0;
  for (; steps < limit && !(mayStop[digest[0]! >>> 12] && stops.has(text())); steps++) {
    for (let index = 0; index < 8; index++) {
      const word = digest[index]!;
      schedule[2 * index] = (HEX_PAIRS[word >>> 24]! << 16) | HEX_PAIRS[(word >>> 16) & 0xff]!;
      schedule[2 * index + 1] = (HEX_PAIRS[(word >>> 8) & 0xff]! << 16) | HEX_PAIRS[word & 0xff]!;
    }
    expand(schedule);
    compress(INITIAL_STATE, schedule, digest);
    compress(digest, PADDING, digest);
  }
  return { hash: text(), steps };
}
