/**
 * HMAC-SHA256 (RFC 2104) of `clientSeed:nonce:block` for one nonce after another. The key's two pad blocks
 * and any whole blocks of the client seed are hashed once, and only the digits that change are rewritten,
 * so a block usually costs two compressions where a library spends four.
 */
import { sha256 } from "@noble/hashes/sha2.js";
import { createView, utf8ToBytes } from "@noble/hashes/utils.js";
import type { SeedPair } from "../blocks.ts";
import { type BlockSource, Stream } from "../stream.ts";
import { BLOCK_BYTES, compress, END_MARK, expand, INITIAL_STATE, loadBlock, newSchedule } from "./sha256.ts";

const ZERO = 0x30;
const NINE = 0x39;
const COLON = 0x3a;
/** The end mark's byte, and eight for the message's length. */
const PADDING_BYTES = 9;

/** A source that can be pointed at any bet of one seed pair. */
export interface NonceSource extends BlockSource {
  seek(nonce: number): void;
}

/** The state after `bytes`' whole blocks. */
function absorb(from: Int32Array, bytes: Uint8Array): Int32Array {
  const state = from.slice();
  const schedule = newSchedule();
  for (let offset = 0; offset + BLOCK_BYTES <= bytes.length; offset += BLOCK_BYTES) {
    loadBlock(schedule, createView(bytes), offset);
    expand(schedule);
    compress(state, schedule, state);
  }
  return state;
}

function absorbKey(key: Uint8Array, pad: number): Int32Array {
  const block = new Uint8Array(BLOCK_BYTES);
  block.set(key.length > BLOCK_BYTES ? sha256(key) : key);
  return absorb(
    INITIAL_STATE,
    block.map((byte) => byte ^ pad),
  );
}

export class NonceBlocks implements NonceSource {
  readonly #innerState: Int32Array;
  readonly #outerState: Int32Array;
  /** How many bytes `innerState` covers. */
  readonly #absorbed: number;
  /** The rest of the message, padded: one block or two. */
  readonly #tail = new Uint8Array(2 * BLOCK_BYTES);
  readonly #tailView = createView(this.#tail);
  readonly #nonceStart: number;
  #nonceEnd = 0;
  #messageEnd = 0;
  #nonce = Number.NaN;
  readonly #inner = newSchedule();
  readonly #outer = newSchedule();

  constructor({ serverSeed, clientSeed }: SeedPair) {
    const key = utf8ToBytes(serverSeed);
    const prefix = utf8ToBytes(`${clientSeed}:`);
    this.#innerState = absorb(absorbKey(key, 0x36), prefix);
    this.#outerState = absorbKey(key, 0x5c);
    this.#nonceStart = prefix.length % BLOCK_BYTES;
    this.#absorbed = BLOCK_BYTES + prefix.length - this.#nonceStart;
    this.#tail.set(prefix.subarray(prefix.length - this.#nonceStart));
    // The outer message is always a 32-byte digest after the pad block, so its padding is fixed.
    this.#outer[8] = END_MARK;
    this.#outer[15] = (BLOCK_BYTES + 32) * 8;
  }

  seek(nonce: number): void {
    if (nonce !== this.#nonce + 1 || !this.#countUp()) this.#nonceEnd = this.#write(nonce, this.#nonceStart);
    this.#nonce = nonce;
  }

  read(index: number, words: Int32Array): void {
    const tail = this.#tail;
    const inner = this.#inner;
    const outer = this.#outer;
    tail[this.#nonceEnd] = COLON;
    const end = this.#write(index, this.#nonceEnd + 1);
    const twoBlocks = end + PADDING_BYTES > BLOCK_BYTES;
    if (end !== this.#messageEnd) this.#pad(end, twoBlocks);

    loadBlock(inner, this.#tailView, 0);
    expand(inner);
    // The inner digest lands where the outer hash reads its message.
    compress(this.#innerState, inner, outer);
    if (twoBlocks) {
      loadBlock(inner, this.#tailView, BLOCK_BYTES);
      expand(inner);
      compress(outer, inner, outer);
    }
    expand(outer);
    compress(this.#outerState, outer, words);
  }

  /** Adds one to the nonce's digits in place; false if that takes another digit. */
  #countUp(): boolean {
    const tail = this.#tail;
    let digit = this.#nonceEnd - 1;
    for (; digit >= this.#nonceStart && tail[digit] === NINE; digit--) tail[digit] = ZERO;
    if (digit < this.#nonceStart) return false;
    tail[digit]!++;
    return true;
  }

  /** Writes a whole number in decimal, and returns where it ends. */
  #write(value: number, start: number): number {
    if (value < 10) {
      this.#tail[start] = ZERO + value;
      return start + 1;
    }
    const digits = String(value);
    for (let digit = 0; digit < digits.length; digit++) this.#tail[start + digit] = digits.charCodeAt(digit);
    return start + digits.length;
  }

  #pad(end: number, twoBlocks: boolean): void {
    this.#tail.fill(0, end);
    this.#tail[end] = 0x80;
    this.#tailView.setUint32((twoBlocks ? 2 : 1) * BLOCK_BYTES - 4, (this.#absorbed + end) * 8);
    this.#messageEnd = end;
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
