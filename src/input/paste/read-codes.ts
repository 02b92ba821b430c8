/** The strings of 64 hex digits in a text. Hashing tells a seed from its hash, whatever their labels say. */
import { hashSeed, readHash } from "../../engine/fairness/commitment.ts";
import { withoutLookalikes } from "../../engine/fairness/typos.ts";

/** With the letters that are mistaken for 0 and 1. */
export const CODE = /(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])|\b[0-9a-foil]{64}\b/gi;

/** Runs of hex digits with only a space or a line's end between them. */
const BROKEN_HEX = /(?<![\p{L}\d])[0-9a-f]{4,63}(?:\s{1,3}[0-9a-f]{1,63}(?![\p{L}\d]))+/giu;

/** Mends seeds and hashes that a narrow screen or a chat wrapped: pieces that add up to exactly 64 digits. */
export function withWholeCodes(text: string): string {
  return text.replace(BROKEN_HEX, (run) =>
    run.replace(/(?<!\S)(?:[0-9a-f]\s*){63}[0-9a-f](?!\S)/gi, (code) => code.replace(/\s/g, "")),
  );
}

export const codesIn = (text: string): string[] => [...new Set(text.match(CODE))];

export const tidyCode = (code: string): string => readHash(withoutLookalikes(code)) ?? code;

export function provenPairs(codes: readonly string[]): { server: string; commitment: string }[] {
  const hashes = new Set(codes.map(tidyCode));
  return [...new Set([...codes, ...hashes])]
    .map((server) => ({ server, commitment: hashSeed(server) }))
    .filter(({ commitment }) => hashes.has(commitment));
}
