import { type GivenLimits, LIMITS, type Limits } from "../engine/audit/figures/limits.ts";
import { InputError } from "../engine/errors.ts";
import { readMoney } from "./read-choice.ts";
import { readWhole } from "./read-number.ts";

export type TypedLimits = Readonly<Partial<Record<keyof Limits, string>>>;

export function readLimit(name: keyof Limits, text: string): number {
  if (name !== "sittingMinutes") return readMoney(name, text);
  const minutes = readWhole(name, text);
  if (minutes < 1) throw new InputError(name, "too-small", 1);
  return minutes;
}

export function readLimits(
  typed: TypedLimits,
  read: (name: keyof Limits, text: string) => number | undefined = readLimit,
): GivenLimits {
  return Object.fromEntries(
    LIMITS.map((name) => [name, typed[name] === undefined ? undefined : read(name, typed[name])]),
  );
}
