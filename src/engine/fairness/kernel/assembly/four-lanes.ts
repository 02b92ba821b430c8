/** HMAC-SHA256 of four nonces at once: each `v128` holds the same word of four hashes (FIPS 180-4, section 6.2.2). */
import { END_MARK, ROUND_CONSTANTS } from "./constants";

export const INNER_STATE: usize = memory.data(8 * 4);
export const OUTER_STATE: usize = memory.data(8 * 4);
export const TAIL: usize = memory.data(32 * 4);
export const DIGESTS: usize = memory.data(100 * 8 * 4);

const STATE: usize = memory.data(8 * 16, 16);
const MESSAGE: usize = memory.data(32 * 16, 16);
const SCHEDULE: usize = memory.data(64 * 16, 16);

function get(words: usize, index: i32): v128 {
  return v128.load(words + index * 16);
}

function set(words: usize, index: i32, value: v128): void {
  v128.store(words + index * 16, value);
}

function add(x: v128, y: v128): v128 {
  return i32x4.add(x, y);
}

function xor(x: v128, y: v128, z: v128): v128 {
  return v128.xor(v128.xor(x, y), z);
}

function rotate(x: v128, bits: i32): v128 {
  return v128.or(i32x4.shr_u(x, bits), i32x4.shl(x, 32 - bits));
}

/** Puts each of `count` plain words in all four lanes. */
function spread(into: usize, words: usize, count: i32): void {
  for (let t = 0; t < count; t++) set(into, t, v128.load32_splat(words + t * 4));
}

/** Takes `STATE` through the block that is at the start of `SCHEDULE`. */
function compress(): void {
  for (let t = 16; t < 64; t++) {
    const x = get(SCHEDULE, t - 15);
    const y = get(SCHEDULE, t - 2);
    const s0 = xor(rotate(x, 7), rotate(x, 18), i32x4.shr_u(x, 3));
    const s1 = xor(rotate(y, 17), rotate(y, 19), i32x4.shr_u(y, 10));
    set(SCHEDULE, t, add(add(get(SCHEDULE, t - 16), s0), add(get(SCHEDULE, t - 7), s1)));
  }
  let a = get(STATE, 0);
  let b = get(STATE, 1);
  let c = get(STATE, 2);
  let d = get(STATE, 3);
  let e = get(STATE, 4);
  let f = get(STATE, 5);
  let g = get(STATE, 6);
  let h = get(STATE, 7);
  for (let t = 0; t < 64; t++) {
    const given = add(get(SCHEDULE, t), v128.load32_splat(ROUND_CONSTANTS + t * 4));
    const t1 = add(
      add(add(h, given), v128.bitselect(f, g, e)),
      xor(rotate(e, 6), rotate(e, 11), rotate(e, 25)),
    );
    const t2 = add(xor(rotate(a, 2), rotate(a, 13), rotate(a, 22)), v128.bitselect(a, b, v128.xor(b, c)));
    h = g;
    g = f;
    f = e;
    e = add(d, t1);
    d = c;
    c = b;
    b = a;
    a = add(t1, t2);
  }
  set(STATE, 0, add(get(STATE, 0), a));
  set(STATE, 1, add(get(STATE, 1), b));
  set(STATE, 2, add(get(STATE, 2), c));
  set(STATE, 3, add(get(STATE, 3), d));
  set(STATE, 4, add(get(STATE, 4), e));
  set(STATE, 5, add(get(STATE, 5), f));
  set(STATE, 6, add(get(STATE, 6), g));
  set(STATE, 7, add(get(STATE, 7), h));
}

function addToByte(place: i32, amounts: v128): void {
  const word = place >> 2;
  set(MESSAGE, word, add(get(MESSAGE, word), i32x4.shl(amounts, 24 - 8 * (place & 3))));
}

/** Leaves in `STATE` the HMAC of `MESSAGE`. */
function authenticate(blocks: i32): void {
  spread(STATE, INNER_STATE, 8);
  for (let block = 0; block < blocks; block++) {
    for (let t = 0; t < 16; t++) set(SCHEDULE, t, get(MESSAGE, 16 * block + t));
    compress();
  }
  // The outer message is the inner digest, after the key's block.
  for (let t = 0; t < 8; t++) {
    set(SCHEDULE, t, get(STATE, t));
    set(SCHEDULE, 8 + t, i32x4.splat(0));
  }
  set(SCHEDULE, 8, i32x4.splat(END_MARK));
  set(SCHEDULE, 15, i32x4.splat((64 + 32) * 8));
  spread(STATE, OUTER_STATE, 8);
  compress();
}

/** As `Kernel.hashRun`. It writes up to three digests past `count`, and never more than a hundred. */
export function hashRun(blocks: i32, tensAt: i32, unitsAt: i32, first: i32, count: i32): void {
  for (let done = 0; done < count; done += 4) {
    const ahead = add(i32x4.splat(first + done), i32x4(0, 1, 2, 3));
    // There is no division in SIMD; × 103 ÷ 1024 gives the tens of anything below 179.
    const tens = i32x4.shr_u(i32x4.mul(ahead, i32x4.splat(103)), 10);
    spread(MESSAGE, TAIL, 16 * blocks);
    addToByte(tensAt, tens);
    addToByte(unitsAt, i32x4.sub(ahead, i32x4.mul(tens, i32x4.splat(10))));
    authenticate(blocks);
    for (let t = 0; t < 8; t++) {
      const words = get(STATE, t);
      const place = DIGESTS + done * 32 + t * 4;
      v128.store32_lane(place, words, 0);
      v128.store32_lane(place + 32, words, 1);
      v128.store32_lane(place + 64, words, 2);
      v128.store32_lane(place + 96, words, 3);
    }
  }
}
