/** Random draws that are the same on every run, so that the same input always gives the same figure. */
import type { Distribution } from "./distribution.ts";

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

/** The multiplier at which `place` falls when the chances are laid end to end; 0 beyond them. */
export function multiplierAt(distribution: Distribution, place: number): number {
  let left = place;
  for (const { multiplier, chance } of distribution) {
    left -= chance;
    if (left < 0) return multiplier;
  }
  return 0;
}

/** A standard normal draw, by Box and Muller's method. */
export function normalDraw(random: () => number): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}
