/** The package's public API. A change that breaks it needs an upgrade step in CHANGELOG.md. */
export * from "./engine/index.ts";
export type { JobControl, JobProgress } from "./jobs/control.ts";
export { proveChain } from "./jobs/prove-chain.ts";
export { findNonce, replay } from "./jobs/replay-range.ts";
export { type Simulation, simulate } from "./jobs/simulate-plan.ts";
