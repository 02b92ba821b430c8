/** Strings that are a slip of the finger or the eye away from each other. */
import { hashSeed } from "./commitment.ts";

export const SEED_LENGTH = 64;
const DIGITS = [..."0123456789abcdef"];
const LOOKALIKES: Partial<Record<string, string>> = { l: "1", i: "1", o: "0" };

/** Every spelling with one character changed, added, dropped, or swapped with the next. */
function* neighbours(text: string): Generator<string> {
  yield text;
  for (let place = 0; place <= text.length; place++) {
    const [before, after] = [text.slice(0, place), text.slice(place)];
    yield before + after.slice(1);
    yield before + after.charAt(1) + after.charAt(0) + after.slice(2);
    for (const digit of DIGITS) yield* [before + digit + after.slice(1), before + digit + after];
  }
}

/** In lower case, with each letter that looks like a digit read as that digit. */
export function withoutLookalikes(typed: string): string {
  return typed.toLowerCase().replace(/[lio]/g, (letter) => LOOKALIKES[letter] ?? letter);
}

/** The 64-digit seed that was meant by `typed`, if one near it has a hash that is wanted. It takes about a thousand hashes. */
export function seedNear(typed: string, isWanted: (hash: string) => boolean): string | undefined {
  if (Math.abs(typed.length - SEED_LENGTH) > 1) return undefined;
  for (const seed of neighbours(withoutLookalikes(typed)))
    if (seed.length === SEED_LENGTH && isWanted(hashSeed(seed))) return seed;
  return undefined;
}

/** Where two texts part. */
export function firstDifference(a: string, b: string): number {
  let place = 0;
  while (place < a.length && a[place] === b[place]) place++;
  return place;
}

/** Whether at most `edits` characters changed, added or dropped turn one text into the other. */
export function isWithin(edits: number, a: string, b: string): boolean {
  if (a === b || edits === 0) return a === b;
  const place = firstDifference(a, b);
  return [
    [1, 1],
    [1, 0],
    [0, 1],
  ].some(([inA = 0, inB = 0]) => isWithin(edits - 1, a.slice(place + inA), b.slice(place + inB)));
}
