/** A hash chain, where each link needs the one before and so only one lane has work (FIPS 180-4, section 6.2.2). */
import { END_MARK, INITIAL_STATE, ROUND_CONSTANTS } from "./constants";

export const LINK: usize = memory.data(8 * 4);

const SCHEDULE: usize = memory.data(64 * 4);
/** The 64 digits fill one block exactly, so the second is all padding and is expanded only once. */
const PADDING: usize = memory.data(64 * 4);

function get(words: usize, index: i32): u32 {
  return load<u32>(words + index * 4);
}

function set(words: usize, index: i32, value: u32): void {
  store<u32>(words + index * 4, value);
}

/** Derives a block's 64 words, and adds each round's constant to its word. */
function expand(schedule: usize): void {
  // `at` is the address of word t − 16. Constant offsets from it cost no instruction.
  for (let at = schedule; at < schedule + 48 * 4; at += 4) {
    const x = load<u32>(at, 1 * 4);
    const y = load<u32>(at, 14 * 4);
    const s0 = rotr<u32>(x, 7) ^ rotr<u32>(x, 18) ^ (x >>> 3);
    const s1 = rotr<u32>(y, 17) ^ rotr<u32>(y, 19) ^ (y >>> 10);
    store<u32>(at, load<u32>(at) + s0 + load<u32>(at, 9 * 4) + s1, 16 * 4);
  }
  for (let offset = 0; offset < 64 * 4; offset += 16) {
    v128.store(
      schedule + offset,
      i32x4.add(v128.load(schedule + offset), v128.load(ROUND_CONSTANTS + offset)),
    );
  }
}

/** The standard's T₁. `given` is h plus the round's word and constant. */
function t1(e: u32, f: u32, g: u32, given: u32): u32 {
  const s1 = rotr<u32>(e, 6) ^ rotr<u32>(e, 11) ^ rotr<u32>(e, 25);
  return given + (g ^ (e & (f ^ g))) + s1;
}

function t2(a: u32, b: u32, c: u32): u32 {
  const s0 = rotr<u32>(a, 2) ^ rotr<u32>(a, 13) ^ rotr<u32>(a, 22);
  return s0 + (b ^ ((a ^ b) & (b ^ c)));
}

/** Takes `state` through an expanded schedule, into `LINK`. */
function compress(state: usize, schedule: usize): void {
  let a = get(state, 0);
  let b = get(state, 1);
  let c = get(state, 2);
  let d = get(state, 3);
  let e = get(state, 4);
  let f = get(state, 5);
  let g = get(state, 6);
  let h = get(state, 7);
  // Eight rounds bring each variable back to its own place, so none is ever moved.
  for (let at = schedule; at < schedule + 64 * 4; at += 8 * 4) {
    h = inline.always(t1(e, f, g, h + load<u32>(at, 0)));
    d += h;
    h += inline.always(t2(a, b, c));
    g = inline.always(t1(d, e, f, g + load<u32>(at, 4)));
    c += g;
    g += inline.always(t2(h, a, b));
    f = inline.always(t1(c, d, e, f + load<u32>(at, 8)));
    b += f;
    f += inline.always(t2(g, h, a));
    e = inline.always(t1(b, c, d, e + load<u32>(at, 12)));
    a += e;
    e += inline.always(t2(f, g, h));
    d = inline.always(t1(a, b, c, d + load<u32>(at, 16)));
    h += d;
    d += inline.always(t2(e, f, g));
    c = inline.always(t1(h, a, b, c + load<u32>(at, 20)));
    g += c;
    c += inline.always(t2(d, e, f));
    b = inline.always(t1(g, h, a, b + load<u32>(at, 24)));
    f += b;
    b += inline.always(t2(c, d, e));
    a = inline.always(t1(f, g, h, a + load<u32>(at, 28)));
    e += a;
    a += inline.always(t2(b, c, d));
  }
  set(LINK, 0, get(state, 0) + a);
  set(LINK, 1, get(state, 1) + b);
  set(LINK, 2, get(state, 2) + c);
  set(LINK, 3, get(state, 3) + d);
  set(LINK, 4, get(state, 4) + e);
  set(LINK, 5, get(state, 5) + f);
  set(LINK, 6, get(state, 6) + g);
  set(LINK, 7, get(state, 7) + h);
}

/** 16 bits as four lower-case hex digits. */
function hexOf(bits: u32): u32 {
  const bytes = (bits | (bits << 8)) & 0x00ff00ff;
  const digits = (bytes | (bytes << 4)) & 0x0f0f0f0f;
  const letters = ((digits + 0x06060606) >>> 4) & 0x01010101;
  // "0" is 0x30, and "a" lies 39 past the character that follows "9".
  return digits + 0x30303030 + letters * 39;
}

export function prepareChain(): void {
  set(PADDING, 0, END_MARK);
  set(PADDING, 15, 64 * 8);
  expand(PADDING);
}

/** As `Kernel.nextLink`. */
export function nextLink(): void {
  for (let t = 0; t < 8; t++) {
    const word = get(LINK, t);
    set(SCHEDULE, 2 * t, hexOf(word >>> 16));
    set(SCHEDULE, 2 * t + 1, hexOf(word & 0xffff));
  }
  expand(SCHEDULE);
  compress(INITIAL_STATE, SCHEDULE);
  compress(LINK, PADDING);
}
