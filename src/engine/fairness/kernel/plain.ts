import type { Kernel, NonceMessage } from "./kernel.ts";
import { LONGEST_RUN } from "./kernel.ts";
import { BLOCK_BYTES, compress, expand, INITIAL_STATE, newSchedule, paddedAfter } from "./sha256.ts";

/** Each byte's two lower-case hex digits, as 16 bits of ASCII. */
const HEX_PAIRS = Int32Array.from({ length: 256 }, (_, byte) => {
  const digits = byte.toString(16).padStart(2, "0");
  return (digits.charCodeAt(0) << 8) | digits.charCodeAt(1);
});

const schedule = newSchedule();
/** The outer message is always a digest after the key's block. */
const outer = paddedAfter(BLOCK_BYTES + 32);
/** A link's 64 digits fill one block exactly, so the second is all padding and is expanded only once. */
const linkPadding = paddedAfter(BLOCK_BYTES);
expand(linkPadding);

const message = new Int32Array(32);
const digest = new Int32Array(8);
const digests = new Int32Array(8 * LONGEST_RUN);
const link = new Int32Array(8);

function addToByte(place: number, amount: number): void {
  message[place >> 2]! += amount << (24 - 8 * (place & 3));
}

function authenticate({ innerState, outerState, blocks }: NonceMessage): void {
  for (let block = 0; block < blocks; block++) {
    for (let t = 0; t < 16; t++) schedule[t] = message[16 * block + t]!;
    expand(schedule);
    // The inner digest lands where the outer hash reads its message.
    compress(block === 0 ? innerState : outer, schedule, outer);
  }
  expand(outer);
  compress(outerState, outer, digest);
}

export const PLAIN_KERNEL: Kernel = {
  lanes: 1,
  hashRun(run, first, count) {
    for (let done = 0; done < count; done++) {
      message.set(run.tail);
      addToByte(run.tensAt, Math.floor((first + done) / 10));
      addToByte(run.unitsAt, (first + done) % 10);
      authenticate(run);
      digests.set(digest, 8 * done);
    }
    return digests.subarray(0, 8 * count);
  },
  link,
  nextLink() {
    for (let index = 0; index < 8; index++) {
      const word = link[index]!;
      schedule[2 * index] = (HEX_PAIRS[word >>> 24]! << 16) | HEX_PAIRS[(word >>> 16) & 0xff]!;
      schedule[2 * index + 1] = (HEX_PAIRS[(word >>> 8) & 0xff]! << 16) | HEX_PAIRS[word & 0xff]!;
    }
    expand(schedule);
    compress(INITIAL_STATE, schedule, link);
    compress(link, linkPadding, link);
  },
};
