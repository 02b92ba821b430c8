/** The engine's side of `assembly/`. */
import { hexToBytes } from "@noble/hashes/utils.js";
import { COMPILED } from "./compiled.ts";
import type { Kernel } from "./kernel.ts";
import { LONGEST_RUN } from "./kernel.ts";
import { INITIAL_STATE, ROUND_CONSTANTS } from "./sha256.ts";

type Address =
  "INITIAL_STATE" | "ROUND_CONSTANTS" | "INNER_STATE" | "OUTER_STATE" | "TAIL" | "DIGESTS" | "LINK";

interface Exports extends Record<Address, { value: number }> {
  readonly memory: { buffer: ArrayBuffer };
  hashRun(blocks: number, tensAt: number, unitsAt: number, first: number, count: number): void;
  prepareChain(): void;
  nextLink(): void;
}

/** TypeScript declares it only with the DOM. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

/** Throws where WebAssembly is turned off, or has no SIMD. */
export function loadSimdKernel(): Kernel {
  const wasm = new WebAssembly.Instance(new WebAssembly.Module(hexToBytes(COMPILED))).exports;
  const wordsAt = (address: Address, count: number): Int32Array =>
    new Int32Array(wasm.memory.buffer, wasm[address].value, count);
  wordsAt("INITIAL_STATE", 8).set(INITIAL_STATE);
  wordsAt("ROUND_CONSTANTS", 64).set(ROUND_CONSTANTS);
  wasm.prepareChain();
  const innerState = wordsAt("INNER_STATE", 8);
  const outerState = wordsAt("OUTER_STATE", 8);
  const tail = wordsAt("TAIL", 32);
  const digests = wordsAt("DIGESTS", 8 * LONGEST_RUN);
  return {
    lanes: 4,
    hashRun(run, first, count) {
      innerState.set(run.innerState);
      outerState.set(run.outerState);
      tail.set(run.tail);
      wasm.hashRun(run.blocks, run.tensAt, run.unitsAt, first, count);
      return digests.subarray(0, 8 * count);
    },
    link: wordsAt("LINK", 8),
    nextLink: wasm.nextLink,
  };
}
