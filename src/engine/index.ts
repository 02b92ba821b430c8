/** The package's public API. Nothing here is ever renamed or removed. */
export { Audit } from "./audit/audit.ts";
export type { Check, Reason } from "./audit/check.ts";
export type { FileReport } from "./audit/read-archive.ts";
export type { AuditReport } from "./audit/report.ts";
export type { BetQuery, BetRow } from "./audit/rows.ts";
export { InputError, type InputErrorCode } from "./errors.ts";
export { type Estimate, type EstimateInput, estimate, extraCost } from "./estimator/estimate.ts";
export { type CommitmentCheck, checkCommitment, hashSeed } from "./fairness/commitment.ts";
export { GAME_IDS, type GameId, type OptionsOf, type OutcomeOf, optionsOf } from "./games/registry.ts";
export type { Doubt, DoubtCode } from "./model/evidence.ts";
export { type BetInput, type Explanation, explain, verify } from "./verify.ts";
