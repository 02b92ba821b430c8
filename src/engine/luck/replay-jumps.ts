import { sum } from "../lists.ts";
import type { Jumps } from "./split-trials.ts";
import { FLIPS_PER_SKIP } from "./split-trials.ts";

/** A share of this many replays has a standard error of at most a quarter of a point. */
export const REPLAYS = 40_000;

/** Fractions from 0 up to 1, the same on every run (Mulberry32). */
export function seededRandom(seed: number): () => number {
  // In a typed array the state stays a machine integer; in a variable it would be boxed on every call.
  const state = Int32Array.of(seed);
  return () => {
    let mixed = ((state[0] as number) + 0x6d2b79f5) | 0;
    state[0] = mixed;
    mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** The jump at which `place`, below the sum of their chances, falls. */
function jumpAt({ jumps }: Jumps, place: number): number {
  let left = place;
  for (const { dollars, chance } of jumps) {
    left -= chance;
    if (left < 0) return dollars;
  }
  return 0;
}

/** One for each value of a flip's first byte. */
const SLOTS = 256;

/** For common results: one flip per trial, looked up in a table so that there is hardly a branch to mispredict. */
function flipEach(group: Jumps, totals: Float64Array, random: () => number): void {
  // NaN marks a slot in which one result ends and another begins.
  const table = new Float64Array(SLOTS);
  let end = 0;
  for (const { dollars, chance } of group.jumps) {
    table.fill(dollars, end > 0 ? Math.floor(end) + 1 : 0, Math.floor(end + chance * SLOTS));
    end += chance * SLOTS;
    table[Math.floor(end)] = Number.NaN;
  }
  for (let trial = 0; trial < group.count; trial++) {
    // Xorshift, written out here: a call to `random` for each flip would take most of the time.
    let bits = (random() * 2 ** 32) | 1;
    for (let replay = 0; replay < REPLAYS; replay++) {
      bits ^= bits << 13;
      bits ^= bits >>> 17;
      bits ^= bits << 5;
      const dollars = table[bits >>> 24] as number;
      (totals[replay] as number) += Number.isNaN(dollars) ? jumpAt(group, (bits >>> 0) / 2 ** 32) : dollars;
    }
  }
}

/** For rare results: the trials of all replays stand in a row, and the gaps between jumps are geometric. */
function skipAhead(group: Jumps, chance: number, totals: Float64Array, random: () => number): void {
  const perTrial = Math.log1p(-chance);
  const gap = (): number => Math.floor(Math.log(1 - random()) / perTrial);
  for (let trial = gap(); trial < REPLAYS * group.count; trial += 1 + gap()) {
    (totals[Math.floor(trial / group.count)] as number) += jumpAt(group, random() * chance);
  }
}

/** What the jumps add up to in each replay. */
export function replayJumps(groups: readonly Jumps[], random: () => number): Float64Array {
  const totals = new Float64Array(REPLAYS);
  for (const group of groups) {
    const chance = sum(group.jumps.map((jump) => jump.chance));
    if (chance * FLIPS_PER_SKIP >= 1) flipEach(group, totals, random);
    else if (chance > 0) skipAhead(group, chance, totals, random);
  }
  return totals;
}
