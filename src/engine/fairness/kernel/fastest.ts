import type { Kernel } from "./kernel.ts";
import { PLAIN_KERNEL } from "./plain.ts";
import { loadSimdKernel } from "./simd.ts";

let fastest: Kernel | undefined;

export function fastestKernel(): Kernel {
  try {
    fastest ??= loadSimdKernel();
  } catch {
    // Safari's Lockdown Mode and Tor Browser turn WebAssembly off.
    fastest = PLAIN_KERNEL;
  }
  return fastest;
}
