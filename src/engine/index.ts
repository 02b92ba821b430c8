/** The engine's part of the package's public API. */
export { Audit } from "./audit/audit.ts";
export type { Check, Reason } from "./audit/check.ts";
export type { Dollars, Ledger } from "./audit/figures/dollars.ts";
export type { Habits } from "./audit/figures/habits.ts";
export type { BetQuery } from "./audit/figures/query.ts";
export type { BetRow } from "./audit/figures/rows.ts";
export type { Scope } from "./audit/figures/scope.ts";
export type { Story } from "./audit/figures/story.ts";
export type { Transfers } from "./audit/figures/transfer-totals.ts";
export type { FileReport } from "./audit/reading/files/file-report.ts";
export type { AuditReport } from "./audit/report/report.ts";
export type { AuditResult } from "./audit/report/result.ts";
export type { Explanation } from "./draw.ts";
export { InputError, type InputErrorCode } from "./errors.ts";
export { type Estimate, type EstimateInput, estimate, extraCost } from "./estimator/estimate.ts";
export type { ChainProof } from "./fairness/chain-walk.ts";
export { type CommitmentCheck, checkCommitment, hashSeed } from "./fairness/commitment.ts";
export {
  type ChoicesOf,
  GAME_IDS,
  type GameId,
  type OptionsOf,
  type OutcomeOf,
  optionsOf,
} from "./games/registry.ts";
export type { Luck } from "./luck/measure-luck.ts";
export type { Rigging } from "./luck/test-for-rigging.ts";
export type { Decision, Review } from "./model/best-play.ts";
export type { ChoiceSpec } from "./model/choices.ts";
export type { Doubt, DoubtCode } from "./model/doubts.ts";
export type { Evidence } from "./model/evidence.ts";
export type { Prize } from "./model/prizes.ts";
export type { WhyNoPrizes } from "./model/wager.ts";
export type { ReplayInput } from "./replay/check-job.ts";
export type { ReplayResult } from "./replay/replay-result.ts";
export {
  choicesOf,
  type PlayInput,
  prizesOf,
  review,
  type SettledBet,
  settle,
  whyNoPrizes,
} from "./settle.ts";
export type { BonusInput } from "./simulator/bonus.ts";
export type { BonusSummary } from "./simulator/bonus-summary.ts";
export type { PlanInput } from "./simulator/check-plan.ts";
export type { RunResult } from "./simulator/play-runs.ts";
export type { Rule, SavedStrategy, System } from "./simulator/rules.ts";
export type { PlanSummary } from "./simulator/summary.ts";
export type { SlotInput, Volatility } from "./slots/slot-figures.ts";
export { type BetInput, explain, verify } from "./verify.ts";
