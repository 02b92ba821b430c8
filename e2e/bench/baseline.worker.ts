/** The yardstick: the same scan and the same chain, hashed one call at a time by @noble/hashes. */
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, createView } from "@noble/hashes/utils.js";
import { expose } from "comlink";
import { expectationOf } from "../../src/engine/replay/expectation.ts";
import { scan } from "../../src/engine/replay/scan.ts";

const encoder = new TextEncoder();

expose({
  scan(job) {
    const key = encoder.encode(job.serverSeed);
    let nonce = 0;
    return scan(job, expectationOf(job).edges, 100_000, {
      seek(next) {
        nonce = next;
      },
      read(block, words) {
        const digest = createView(hmac(sha256, key, encoder.encode(`${job.clientSeed}:${nonce}:${block}`)));
        for (let slot = 0; slot < 8; slot++) words[slot] = digest.getInt32(4 * slot);
      },
    });
  },
  walk(start, steps) {
    let hash = start;
    for (let step = 0; step < steps; step++) hash = bytesToHex(sha256(encoder.encode(hash)));
    return hash;
  },
});
