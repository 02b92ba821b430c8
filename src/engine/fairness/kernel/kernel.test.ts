import { createHash, createHmac } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hashUntil } from "./hash-chain.ts";
import { NonceBlocks } from "./nonce-blocks.ts";

function expectBlocks(serverSeed, clientSeed, reads) {
  const source = new NonceBlocks({ serverSeed, clientSeed });
  const words = new Int32Array(8);
  const ours = reads.map(([nonce, block]) => {
    source.seek(nonce);
    source.read(block, words);
    return Buffer.from(words.slice().buffer).swap32().toString("hex");
  });
  expect(ours).toEqual(
    reads.map(([nonce, block]) =>
      createHmac("sha256", serverSeed).update(`${clientSeed}:${nonce}:${block}`).digest("hex"),
    ),
  );
}

test("equals node:crypto for keys and messages of every length across three blocks", () => {
  const text = (length) => "0123456789abcdefghijklmnopqrstuvwxyz".repeat(6).slice(0, length);
  for (let length = 0; length <= 200; length++) {
    for (const keyLength of [length, 63, 64, 65]) {
      expectBlocks(text(keyLength), text(length), [
        [9, 0],
        [9, 10],
        [10, 0],
        [11, 100],
        [12, 9],
        [2 ** 53 - 1, 999],
        [0, 0],
      ]);
    }
  }
});

test("equals node:crypto for Unicode seeds and nonces in any order", () => {
  const seed = fc.string({ unit: "binary", maxLength: 100, size: "max" });
  const reads = fc.array(fc.tuple(fc.oneof(fc.nat(12), fc.maxSafeNat()), fc.nat(500)), { minLength: 1 });
  fc.assert(fc.property(seed, seed, reads, expectBlocks), { numRuns: 300 });
});

test("equals node:crypto as a counting nonce gains each digit, up to 2^53 − 1", () => {
  const boundaries = [
    ...Array.from({ length: 15 }, (_, power) => 10 ** (power + 1)),
    2 ** 31,
    2 ** 32,
    2 ** 53 - 3,
  ];
  const reads = boundaries.flatMap((boundary) => [-2, -1, 0, 1, 2].map((step) => [boundary + step, 0]));
  fc.assert(
    fc.property(fc.string({ maxLength: 70, size: "max" }), (client) => expectBlocks("key", client, reads)),
  );
});

test("a chain equals node:crypto, and stops at the first stop", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[0-9a-f]{64}$/), fc.nat(30), (start, steps) => {
      let hash = start;
      for (let step = 0; step < steps; step++) hash = createHash("sha256").update(hash).digest("hex");
      expect(hashUntil(start, steps, new Set())).toEqual({ hash, steps });
      const nearMiss = start.slice(0, 63) + (start.endsWith("0") ? "1" : "0");
      expect(hashUntil(start, 100, new Set([hash, nearMiss]))).toEqual({ hash, steps });
    }),
  );
});
