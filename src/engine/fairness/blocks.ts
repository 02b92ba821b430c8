/** The operator's two schemes, on @noble/hashes. Keys and messages are UTF-8 text, never decoded from hex. */
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { createView, utf8ToBytes } from "@noble/hashes/utils.js";
import { type BlockSource, WORDS_PER_BLOCK } from "./stream.ts";

export interface SeedPair {
  readonly serverSeed: string;
  readonly clientSeed: string;
}

export interface Seeds extends SeedPair {
  readonly nonce: number;
}

export interface Round {
  readonly hash: string;
  readonly salt: string;
}

function hmacInto(key: string, message: string, words: Int32Array): void {
  const digest = createView(hmac(sha256, utf8ToBytes(key), utf8ToBytes(message)));
  for (let slot = 0; slot < WORDS_PER_BLOCK; slot++) words[slot] = digest.getInt32(slot * 4);
}

export function blockMessage({ clientSeed, nonce }: Seeds, index: number): string {
  return `${clientSeed}:${nonce}:${index}`;
}

/** A player's own bet: as many blocks as the game needs, keyed with the server seed. */
export function seedBlocks(seeds: Seeds): BlockSource {
  return { read: (index, words) => hmacInto(seeds.serverSeed, blockMessage(seeds, index), words) };
}

/** A shared round (Crash, Slide, Zoo): a single block, keyed with the round's hash. */
export function roundBlock({ hash, salt }: Round): BlockSource {
  return { read: (_index, words) => hmacInto(hash, salt, words) };
}
