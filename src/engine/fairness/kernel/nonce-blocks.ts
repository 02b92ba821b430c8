import type { SeedPair } from "../blocks.ts";
import { type BlockSource, Stream, WORDS_PER_BLOCK } from "../stream.ts";
import { fastestKernel } from "./fastest.ts";
import type { Kernel } from "./kernel.ts";
import { LONGEST_RUN } from "./kernel.ts";
import { PairMessage } from "./pair-message.ts";

/** A source that can be pointed at any bet of one seed pair. */
export interface NonceSource extends BlockSource {
  seek(nonce: number): void;
}

/** One block of each of `count` nonces in a row. */
class Hashed {
  from = Number.NaN;
  count = 0;
  readonly words = new Int32Array(WORDS_PER_BLOCK * LONGEST_RUN);
}

/** The nonces of this one's length that differ from it only in the last two digits: 0 to 9, 10 to 99, 100 to 199… */
function runAround(nonce: number): { start: number; length: number } {
  if (nonce < 10) return { start: 0, length: 10 };
  if (nonce < 100) return { start: 10, length: 90 };
  return { start: nonce - (nonce % LONGEST_RUN), length: LONGEST_RUN };
}

/** The blocks of one seed pair, hashed ahead of the game that reads them. */
export class NonceBlocks implements NonceSource {
  readonly #kernel: Kernel;
  readonly #message: PairMessage;
  /** By the block's index. */
  readonly #hashed: Hashed[] = [];
  #nonce = 0;

  constructor(pair: SeedPair, kernel = fastestKernel()) {
    this.#kernel = kernel;
    this.#message = new PairMessage(pair);
  }

  seek(nonce: number): void {
    this.#nonce = nonce;
  }

  read(index: number, words: Int32Array): void {
    this.#hashed[index] ??= new Hashed();
    const hashed = this.#hashed[index];
    const ahead = this.#nonce - hashed.from;
    const isHashed = ahead >= 0 && ahead < hashed.count;
    if (!isHashed) this.#hashAhead(index, hashed);
    const start = isHashed ? WORDS_PER_BLOCK * (ahead | 0) : 0;
    for (let slot = 0; slot < WORDS_PER_BLOCK; slot++) words[slot] = hashed.words[start + slot]!;
  }

  /** Goes twice as far each time the nonces follow on, so a rare bonus or a lone bet wastes no more than the lanes. */
  #hashAhead(index: number, hashed: Hashed): void {
    const { start, length } = runAround(this.#nonce);
    const first = this.#nonce - start;
    const follows = this.#nonce === hashed.from + hashed.count;
    hashed.from = this.#nonce;
    hashed.count = Math.min(length - first, Math.max(this.#kernel.lanes, follows ? 2 * hashed.count : 0));
    this.#message.write(start, index);
    hashed.words.set(this.#kernel.hashRun(this.#message, first, hashed.count));
  }
}

/** The stream of any nonce of one seed pair. It is one object, reused, and quickest for nonces in sequence. */
export function streamsOf(
  pair: SeedPair,
  source: NonceSource = new NonceBlocks(pair),
): (nonce: number) => Stream {
  const stream = new Stream(source);
  return (nonce) => {
    source.seek(nonce);
    stream.rewind();
    return stream;
  };
}
