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

function expand(schedule: usize): void {
  for (let t = 16; t < 64; t++) {
    const x = get(schedule, t - 15);
    const y = get(schedule, t - 2);
    const s0 = rotr<u32>(x, 7) ^ rotr<u32>(x, 18) ^ (x >>> 3);
    const s1 = rotr<u32>(y, 17) ^ rotr<u32>(y, 19) ^ (y >>> 10);
    set(schedule, t, get(schedule, t - 16) + s0 + get(schedule, t - 7) + s1);
  }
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
  for (let t = 0; t < 64; t++) {
    const s1 = rotr<u32>(e, 6) ^ rotr<u32>(e, 11) ^ rotr<u32>(e, 25);
    const s0 = rotr<u32>(a, 2) ^ rotr<u32>(a, 13) ^ rotr<u32>(a, 22);
    const t1 = h + get(ROUND_CONSTANTS, t) + get(schedule, t) + (g ^ (e & (f ^ g))) + s1;
    const t2 = s0 + ((a & (b ^ c)) ^ (b & c));
    h = g;
    g = f;
    f = e;
    e = d + t1;
    d = c;
    c = b;
    b = a;
    a = t1 + t2;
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
