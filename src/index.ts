/** The package's public API. Nothing here is ever renamed or removed. */
export * from "./engine/index.ts";
export type { JobControl, JobProgress } from "./jobs/control.ts";
export { proveChain } from "./jobs/prove-chain.ts";
export { findNonce, replay } from "./jobs/replay-range.ts";
export { type Simulation, simulate } from "./jobs/simulate-plan.ts";
