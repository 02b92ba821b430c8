/** Numbers as Spain and Latin America type them: either mark may be the decimal one, in either language. */
import { InputError } from "../engine/errors.ts";
import { hasDecimals } from "../engine/math.ts";
import { withoutUnits } from "./units.ts";

const MAX_LENGTH = 40;
const GROUPED = /^([1-9]\d{0,2}([ .,'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const UNGROUPED = /^(\d*)(?:[.,](\d*))?$/;

function tidy(field: string, text: string): string {
  if (text.trim().length > MAX_LENGTH) throw new InputError(field, "too-long", MAX_LENGTH);
  // Normalising would turn 10⁶ into 106.
  if (/\p{No}/u.test(text)) throw new InputError(field, "not-a-number");
  return text
    .normalize("NFKC")
    .replace(/\p{DI}/gu, "")
    .trim();
}

/** The ways to read `bare`, each written with a decimal point: two for the likes of 1.000. */
function readings(field: string, bare: string): `${number}`[] {
  if (bare === "") throw new InputError(field, "missing");
  if (/^\D{0,4}[-−–]\D{0,4}\d/.test(bare)) throw new InputError(field, "negative");
  const digits = bare.replace(/^\+/, "");
  const grouped = GROUPED.exec(digits);
  const ungrouped = /\d/.test(digits) ? UNGROUPED.exec(digits) : null;
  const found = new Set<string>();
  if (grouped) found.add(join(grouped[1]?.replace(/\D/g, ""), grouped[3]));
  if (ungrouped) found.add(join(ungrouped[1], ungrouped[2]));
  if (found.size === 0) throw new InputError(field, "not-a-number");
  return [...found] as `${number}`[];
}

function join(whole: string | undefined, fraction: string | undefined): string {
  return `${whole || "0"}${fraction ? `.${fraction}` : ""}`;
}

/** A count or a nonce. Here 1.000 and 1,000 can only be a thousand. */
export function readWhole(field: string, text: string): number {
  // 1.000,00 is whole too. Below a thousand, such zeros are more likely a thousands mark short of a digit.
  const whole = readings(field, tidy(field, text)).find((reading) => /^\d+$|^\d{4,}\.00?$/.test(reading));
  if (whole === undefined) throw new InputError(field, "not-whole");
  return Number(whole);
}

/** An exact decimal, with or without its unit. 1.000 is refused unless the field stops short of 1,000. */
export function readDecimal(field: string, text: string, max = Infinity): `${number}` {
  const found = readings(field, withoutUnits(tidy(field, text)));
  if (found.length > 1 && max >= 1000) throw new InputError(field, "ambiguous", found[0]);
  return found.at(-1) as `${number}`;
}

const TIMES = /×|(?<![a-z])(?:x|veces|times)(?![a-z])/gi;

/** The readings of a figure that may have no other unit than its own: a top prize of "$250,000" is not 250,000×. */
function readingsIn(unit: "%" | "×", field: string, text: string): `${number}`[] {
  const bare = tidy(field, text)
    .replace(unit === "%" ? "%" : TIMES, "")
    .trim();
  if (withoutUnits(bare) !== bare.replace(/^\+/, "")) throw new InputError(field, "needs-unit", unit);
  return readings(field, bare);
}

/** Up to 100, so 96.125 has decimals. */
export const readPercentage = (field: string, text: string): number =>
  Number(readingsIn("%", field, text).at(-1));

/** A figure that never has three decimals, such as a top prize. Here 5.000 is five thousand. */
export function readLarge(field: string, text: string, unit: "%" | "×"): number {
  return Number(readingsIn(unit, field, text)[0]);
}

export const readMultiple = (field: string, text: string): number => readLarge(field, text, "×");

/** Refuses a sum of money that is given as a percentage or a multiple, which `readDecimal` would let pass. */
export function asMoney(field: string, text: string): string {
  const bare = text.normalize("NFKC");
  const [unit] = bare.match("%") ?? bare.match(TIMES) ?? [];
  if (unit) throw new InputError(field, "wrong-unit", unit);
  return text;
}

export interface Limits {
  readonly min: number;
  readonly max: number;
  readonly decimals: number;
}

/** A target, a roll or a multiplier. */
export function readFigure(field: string, text: string, { min, max, decimals }: Limits): number {
  const value = Number(readDecimal(field, text, max));
  if (value < min) throw new InputError(field, "too-small", min);
  if (value > max) throw new InputError(field, "too-large", max);
  if (!hasDecimals(value, decimals)) throw new InputError(field, "too-precise", decimals);
  return value;
}
