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

/** Why a disagreement is only a doubt: the rule it disagrees with is not confirmed. */
export type Misgiving =
  | "second-hand"
  | "exact-tie"
  | "win-limit"
  | "rounding"
  | "old-limbo"
  | "hilo-cards"
  | "bought-bonus"
  | "bonus-spins"
  | "gem-order"
  | "guessed-shape";

export type Reason = Obstacle | Misgiving;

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
  | ({ readonly verdict: "unchecked"; readonly reason: Misgiving } & Disagreement);

export const MATCH: Check = { verdict: "match" };

export function unchecked(reason: Reason): Check {
  return { verdict: "unchecked", reason };
}

export function disagree(values: Disagreement, misgiving: Misgiving | undefined): Check {
  return misgiving
    ? { verdict: "unchecked", reason: misgiving, ...values }
    : { verdict: "mismatch", ...values };
}

export function isDoubt(check: Check): boolean {
  return check.verdict === "unchecked" && "recorded" in check;
}

export function isClose(recorded: number, expected: number, tolerance: number): boolean {
  return Number.isFinite(expected) && Math.abs(recorded - expected) <= tolerance * expected;
}
