import { sha256 } from "@noble/hashes/sha2.js";
import { createView, utf8ToBytes } from "@noble/hashes/utils.js";
import type { SeedPair } from "../blocks.ts";
import type { NonceMessage } from "./kernel.ts";
import { BLOCK_BYTES, compress, expand, INITIAL_STATE, newSchedule } from "./sha256.ts";

/** The end mark's byte, and eight for the message's length. */
const PADDING_BYTES = 9;

/** The state after `bytes`' whole blocks. */
function absorb(from: Int32Array, bytes: Uint8Array): Int32Array {
  const state = from.slice();
  const schedule = newSchedule();
  const view = createView(bytes);
  for (let offset = 0; offset + BLOCK_BYTES <= bytes.length; offset += BLOCK_BYTES) {
    for (let t = 0; t < 16; t++) schedule[t] = view.getInt32(offset + 4 * t);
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

/**
 * HMAC-SHA256 (RFC 2104) of `clientSeed:nonce:block`, as far as it goes without the nonce. The key's two pad blocks
 * and any whole blocks of the client seed are hashed once, so a block usually costs two compressions, not four.
 */
export class PairMessage implements NonceMessage {
  readonly innerState: Int32Array;
  readonly outerState: Int32Array;
  readonly tail = new Int32Array(32);
  blocks = 1;
  tensAt = 0;
  unitsAt = 0;
  /** `tail` with only what is left of `clientSeed:`. */
  readonly #opening = new Int32Array(32);
  readonly #nonceAt: number;
  /** How many bytes `innerState` covers. */
  readonly #absorbed: number;

  constructor({ serverSeed, clientSeed }: SeedPair) {
    const key = utf8ToBytes(serverSeed);
    const prefix = utf8ToBytes(`${clientSeed}:`);
    this.innerState = absorb(absorbKey(key, 0x36), prefix);
    this.outerState = absorbKey(key, 0x5c);
    this.#nonceAt = prefix.length % BLOCK_BYTES;
    this.#absorbed = BLOCK_BYTES + prefix.length - this.#nonceAt;
    prefix.subarray(prefix.length - this.#nonceAt).forEach((byte, place) => {
      this.#put(place, byte);
    });
    this.#opening.set(this.tail);
  }

  /** Ends the message with the first nonce of a run, and a block's index. */
  write(nonce: number, index: number): void {
    const text = `${nonce}:${index}`;
    const end = this.#nonceAt + text.length;
    this.tail.set(this.#opening);
    for (let place = 0; place < text.length; place++)
      this.#put(this.#nonceAt + place, text.charCodeAt(place));
    this.#put(end, 0x80);
    this.blocks = Math.ceil((end + PADDING_BYTES) / BLOCK_BYTES);
    this.tail[16 * this.blocks - 1] = (this.#absorbed + end) * 8;
    this.unitsAt = this.#nonceAt + text.indexOf(":") - 1;
    // A nonce of one digit has no tens, and nothing is ever added to them.
    this.tensAt = Math.max(0, this.unitsAt - 1);
  }

  #put(place: number, byte: number): void {
    this.tail[place >> 2]! |= byte << (24 - 8 * (place & 3));
  }
}
