import type { WhyNoPrizes } from "./model/wager.ts";

export type InputErrorCode =
  | "unknown-game"
  | "missing"
  | "not-text"
  | "wrong-type"
  | "no-nonces"
  | "no-decisions"
  | "too-long"
  | "not-a-number"
  | "not-whole"
  | "negative"
  | "too-small"
  | "too-large"
  | "too-precise"
  | "ambiguous"
  | "not-a-hash"
  | "not-a-day"
  | "not-a-time-zone"
  | "not-an-option"
  | "not-a-percentage"
  | "wrong-unit"
  | "needs-unit"
  | "needs-suit"
  | "range-reversed"
  | "range-too-long"
  | "unknown-item"
  | "repeated-item"
  | "too-many-items"
  | "out-of-order"
  | "unknown-key"
  | "not-a-list"
  | "not-chips"
  | "unknown-choice"
  | "repeated-choice"
  | "too-few-items"
  | "nothing-staked"
  | "cannot-win"
  | "not-repeatable"
  | "hopeless-guess"
  | "illegal-action"
  | "after-the-end"
  | WhyNoPrizes
  | "stake-above-balance"
  | "needs-balance"
  | "hit-as-share"
  | "hit-unclear"
  | "hit-too-high"
  | "top-too-low"
  | "counts-nothing"
  | "times-what"
  | "share-of-nothing"
  | "wager-too-long"
  | "not-with-bonus"
  | "not-prizes"
  | "chances-above-one"
  | "not-rules"
  | "no-rules"
  | "too-many-rules"
  | "unknown-condition"
  | "unknown-action"
  | "bad-rule-figure"
  | "dice-only"
  | "system-and-rules"
  | "several-strategies";

/** Invalid input. The engine has no wording: callers word `code` and put it beside `field`. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly field: string;
  readonly code: InputErrorCode;
  /** The limit that was passed, or the text at fault. */
  readonly detail: number | string | undefined;

  constructor(field: string, code: InputErrorCode, detail?: number | string) {
    super(`${field}: ${code}${detail === undefined ? "" : ` (${detail})`}`);
    this.field = field;
    this.code = code;
    this.detail = detail;
  }
}

/** Any value as an error's detail. `String` would throw on an object that has its own `toString`. */
export function describe(value: unknown): string {
  return typeof value === "object" && value !== null ? "{…}" : String(value);
}

/** For callers without types. Empty text passes. */
export function checkText(field: string, value: unknown): string {
  if (typeof value !== "string") throw new InputError(field, value === undefined ? "missing" : "not-text");
  return value;
}

/** What `work` gives, or the `InputError` that it throws. */
export function attempt<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
