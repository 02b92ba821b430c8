import { trialsOf } from "./trial.ts";

/** A generator of the tests' own (a 48-bit linear congruence), apart from the one under test. */
export function randomFrom(seed) {
  let state = BigInt(seed) * 0x9e3779b97f4an;
  return () => {
    state = (state * 0x5deece66dn + 11n) & 0xffffffffffffn;
    return Number(state >> 16n) / 2 ** 32;
  };
}

export const allOrNothing = (multiplier) => [
  { multiplier: 0, chance: 1 - 0.99 / multiplier },
  { multiplier, chance: 0.99 / multiplier },
];

export const betOf = (prizes, value, multiplier) => ({ value, trials: trialsOf({ prizes, multiplier }) });
