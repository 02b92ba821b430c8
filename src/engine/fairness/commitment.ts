import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { checkText } from "../errors.ts";
import { isHash } from "./inputs.ts";

export type CommitmentCheck =
  | { readonly verdict: "match" | "mismatch"; readonly computed: string; readonly committed: string }
  | {
      readonly verdict: "unchecked";
      readonly computed: string;
      /** `hash-of-bytes`: the pair fits, but as another casino's does. Stake's games say nothing of it. */
      readonly reason: "absent" | "malformed" | "hash-of-bytes";
    };

/** SHA-256 of the text, which is what the operator shows as the hashed server seed. */
export function hashSeed(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(checkText("serverSeed", seed))));
}

/** SHA-256 of the bytes that a hex seed spells, as some other casinos hash it. */
export function hashSeedBytes(seed: string): string | undefined {
  return /^(?:[0-9a-f]{2})+$/i.test(seed) ? bytesToHex(sha256(hexToBytes(seed))) : undefined;
}

/** Whether `commitment` is the hash of the seed's bytes, with either written as `readHash` allows. */
export function fitsByBytes(seed: string, commitment: string): boolean {
  const committed = readHash(commitment);
  return committed !== undefined && hashSeedBytes(readHash(seed) ?? seed.trim()) === committed;
}

/** A hash as 64 lower-case digits, whatever its case, spacing, quotes, separators or prefix. */
export function readHash(text: string): string | undefined {
  const digits = text
    .normalize("NFKC")
    .replace(/[\s\p{Cc}\p{DI}\p{Quotation_Mark}`:=,;.-]/gu, "")
    .toLowerCase()
    .replace(/^(sha256)?(0x)?/, "");
  return isHash(digits) ? digits : undefined;
}

export function checkCommitment(serverSeed: string, commitment = ""): CommitmentCheck {
  const computed = hashSeed(serverSeed);
  const committed = readHash(checkText("commitment", commitment));
  if (fitsByBytes(serverSeed, commitment)) return { verdict: "unchecked", computed, reason: "hash-of-bytes" };
  if (committed) return { verdict: computed === committed ? "match" : "mismatch", computed, committed };
  return { verdict: "unchecked", computed, reason: commitment.trim() === "" ? "absent" : "malformed" };
}

/** The hashes of the `count` rounds before this one in its chain, latest first. */
export function earlierHashes(hash: string, count: number): string[] {
  const hashes: string[] = [];
  while (hashes.length < count) hashes.push(hashSeed(hashes.at(-1) ?? hash));
  return hashes;
}
