import { memoise } from "../memoise.ts";
import type { RecordDoubt } from "../model/doubts.ts";

/** Why something could not be checked at all. */
export type Obstacle =
  | "no-seed"
  | "unknown-game"
  | "unreadable"
  | "unsettled"
  | "other-studio"
  | "sports"
  | "no-round-hash"
  | "round-in-verifier"
  | "conflict";

/** A disagreement with a rule that is not confirmed is only a doubt, and gives its code. */
export type Reason = Obstacle | RecordDoubt;

/** An outcome in brief: a figure, or the engine's ids for its pieces. */
export type Shown = number | string;

export interface Disagreement {
  readonly recorded: Shown;
  readonly expected: Shown;
  /** For a payout: whether the two figures are multipliers or sums of money. */
  readonly unit?: "multiplier" | "amount";
}

/** A doubt is "unchecked" with both values. */
export type Check =
  | { readonly verdict: "match" }
  | ({ readonly verdict: "mismatch" } & Disagreement)
  | { readonly verdict: "unchecked"; readonly reason: Reason }
  | ({ readonly verdict: "unchecked"; readonly reason: RecordDoubt } & Disagreement);

export const MATCH: Check = { verdict: "match" };

/** One object for each reason, however many bets have it. */
export const unchecked = memoise((reason: Reason): Check => ({ verdict: "unchecked", reason }));

export function disagree(values: Disagreement, doubt: RecordDoubt | undefined): Check {
  return doubt ? { verdict: "unchecked", reason: doubt, ...values } : { verdict: "mismatch", ...values };
}

export function isDoubt(check: Check): boolean {
  return check.verdict === "unchecked" && "recorded" in check;
}

/** Recorded multipliers have single precision; real bets differ from the rules by 8e-8 at most. */
export const PAYOUT_TOLERANCE = 1e-6;

export function isClose(recorded: number, expected: number, tolerance: number): boolean {
  return Number.isFinite(expected) && Math.abs(recorded - expected) <= tolerance * expected;
}
