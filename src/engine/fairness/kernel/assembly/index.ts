/**
 * The WebAssembly kernel, in AssemblyScript. It has no heap and imports nothing: `simd.ts` writes to the addresses
 * that are exported here, calls a function and reads the answer.
 */

export { INITIAL_STATE, ROUND_CONSTANTS } from "./constants";
export { DIGESTS, hashRun, INNER_STATE, OUTER_STATE, TAIL } from "./four-lanes";
export { LINK, nextLink, prepareChain } from "./one-lane";
