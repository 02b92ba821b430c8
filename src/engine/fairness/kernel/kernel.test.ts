import { createHash, createHmac } from "node:crypto";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { GAMES } from "../../games/registry.ts";
import { range } from "../../lists.ts";
import { checkOptions } from "../../model/options.ts";
import { expectationOf } from "../../replay/expectation.ts";
import { betsOf } from "../../replay/job.ts";
import { scan } from "../../replay/scan.ts";
import { verify } from "../../verify.ts";
import { hashUntil } from "./hash-chain.ts";
import { NonceBlocks } from "./nonce-blocks.ts";
import { PLAIN_KERNEL } from "./plain.ts";
import { loadSimdKernel } from "./simd.ts";

const KERNELS = { plain: PLAIN_KERNEL, simd: loadSimdKernel() };
const LAST_NONCE = 2 ** 53 - 1;
const text = (length) => "0123456789abcdefghijklmnopqrstuvwxyz".repeat(6).slice(0, length);
const inRow = (first, last, block = 0) => range(first, last).map((nonce) => [nonce, block]);

describe.each(Object.entries(KERNELS))("the %s kernel equals node:crypto", (_name, kernel) => {
  function expectBlocks(serverSeed, clientSeed, reads) {
    const source = new NonceBlocks({ serverSeed, clientSeed }, kernel);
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

  test("in every lane, for keys and messages of every length across three blocks", () => {
    const reads = [
      ...inRow(0, 13),
      ...inRow(8, 11, 10),
      ...inRow(97, 104, 100),
      ...inRow(LAST_NONCE - 3, LAST_NONCE, 999),
    ];
    for (let length = 0; length <= 200; length++) {
      for (const keyLength of [length, 63, 64, 65]) expectBlocks(text(keyLength), text(length), reads);
    }
  });

  test("from every place in a run, to past its end", () => {
    for (let first = 0; first < 200; first++) expectBlocks("key", text(first % 64), inRow(first, 310));
  });

  test("as a nonce gains each digit, up to 2^53 − 1, wherever its digits fall in the message", () => {
    const boundaries = [...range(1, 15).map((power) => 10 ** power), 2 ** 31, 2 ** 32, LAST_NONCE - 4];
    const reads = boundaries.flatMap((boundary) => inRow(boundary - 5, boundary + 4));
    for (let length = 0; length <= 64; length++) expectBlocks("key", text(length), reads);
    expectBlocks("key", "client", inRow(LAST_NONCE - 400, LAST_NONCE));
  });

  test("for every block index that a game reads", () => {
    const reads = range(98, 103).flatMap((nonce) => range(0, 1100).map((block) => [nonce, block]));
    expectBlocks("key", text(46), reads);
  });

  test("for Unicode seeds and nonces in any order", () => {
    const seed = fc.string({ unit: "binary", maxLength: 100, size: "max" });
    const nonce = fc.oneof(fc.nat(12), fc.maxSafeNat());
    const reads = fc.array(fc.tuple(nonce, fc.oneof(fc.nat(1), fc.nat(500))), { minLength: 1 });
    fc.assert(fc.property(seed, seed, reads, expectBlocks), { numRuns: 300 });
  });

  test("along a chain, which stops at the first stop", () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[0-9a-f]{64}$/), fc.nat(30), (start, steps) => {
        let hash = start;
        for (let step = 0; step < steps; step++) hash = createHash("sha256").update(hash).digest("hex");
        expect(hashUntil(start, steps, new Set(), kernel)).toEqual({ hash, steps });
        const nearMiss = start.slice(0, 63) + (start.endsWith("0") ? "1" : "0");
        expect(hashUntil(start, 100, new Set([hash, nearMiss]), kernel)).toEqual({ hash, steps });
      }),
    );
  });
});

test.each(GAMES.filter((game) => !game.round))("both kernels give the same replay of $id", (game) => {
  const options = checkOptions(game.options, {});
  const job = { game: game.id, options, serverSeed: text(64), clientSeed: text(52), from: 7, to: 1207 };
  const { edges } = expectationOf(job);
  const [plain, simd] = Object.values(KERNELS).map((kernel) => ({
    tally: scan(job, edges, 50, new NonceBlocks(job, kernel)),
    outcomes: range(job.from, job.to).map(betsOf(job, new NonceBlocks(job, kernel))),
  }));
  expect(simd).toEqual(plain);
  expect(simd.outcomes.at(-1)).toEqual(verify(game.id, { ...job, nonce: job.to }));
});

test("two pairs read in turn do not disturb each other", () => {
  const jobs = ["one", "other"].map((clientSeed) => ({ game: "keno", serverSeed: "key", clientSeed }));
  const plays = jobs.map((job) => betsOf(job));
  for (const nonce of range(0, 120)) {
    expect(plays.map((play) => play(nonce))).toEqual(jobs.map((job) => verify("keno", { ...job, nonce })));
  }
});

describe("the kernel that is chosen", () => {
  afterEach(() => vi.unstubAllGlobals());
  async function lanesChosen() {
    vi.resetModules();
    return (await import("./fastest.ts")).fastestKernel().lanes;
  }

  test("has four lanes", async () => {
    expect(await lanesChosen()).toBe(4);
  });

  test("is the plain one where WebAssembly is turned off", async () => {
    vi.stubGlobal("WebAssembly", undefined);
    expect(await lanesChosen()).toBe(1);
  });
});
