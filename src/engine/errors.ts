export type InputErrorCode =
  | "unknown-game"
  | "missing"
  | "not-text"
  | "too-long"
  | "not-a-number"
  | "not-whole"
  | "negative"
  | "too-small"
  | "too-large"
  | "too-precise"
  | "ambiguous"
  | "not-a-hash"
  | "not-an-option"
  | "not-a-percentage"
  | "range-reversed"
  | "range-too-long"
  | "unknown-item"
  | "repeated-item"
  | "too-many-items"
  | "out-of-order";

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
