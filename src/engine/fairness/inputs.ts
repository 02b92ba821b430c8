import { checkText, InputError } from "../errors.ts";

const MAX_SEED_LENGTH = 1024;
export const MAX_NONCE = Number.MAX_SAFE_INTEGER;

export function isHash(text: string): boolean {
  return /^[0-9a-f]{64}$/i.test(text);
}

function checkFilled(field: string, value: unknown): string {
  if (value === "") throw new InputError(field, "missing");
  return checkText(field, value);
}

/** A seed or a salt. It is never trimmed: real seeds can begin with a space. */
export function checkSeed(field: string, value: unknown): string {
  const seed = checkFilled(field, value);
  // A character takes at most two UTF-16 units, so huge input is refused without being counted.
  if (seed.length > 2 * MAX_SEED_LENGTH || [...seed].length > MAX_SEED_LENGTH) {
    throw new InputError(field, "too-long", MAX_SEED_LENGTH);
  }
  return seed;
}

export function checkHash(field: string, value: unknown): string {
  const hash = checkFilled(field, value);
  if (!isHash(hash)) throw new InputError(field, "not-a-hash", hash.length);
  return hash;
}

/** From 0 to the largest that a double counts exactly. */
export function checkWholeNumber(field: string, value: unknown): number {
  if (value === undefined) throw new InputError(field, "missing");
  if (typeof value !== "number" || Number.isNaN(value)) throw new InputError(field, "not-a-number");
  if (value < 0) throw new InputError(field, "negative");
  if (value > MAX_NONCE) throw new InputError(field, "too-large", MAX_NONCE);
  if (!Number.isInteger(value)) throw new InputError(field, "not-whole");
  return value;
}
