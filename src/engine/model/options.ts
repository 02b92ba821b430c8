import { describe, InputError } from "../errors.ts";
import { range } from "../lists.ts";

export type OptionValue = string | number | boolean;

export interface OptionSpec<T = OptionValue> {
  readonly values: readonly T[];
  readonly default: T;
  /** Set when `values` is every whole number between two bounds. */
  readonly bounds?: { readonly min: number; readonly max: number };
}

export type OptionSpecs<Options> = { readonly [Name in keyof Options]: OptionSpec<Options[Name]> };

export function oneOf<const T extends OptionValue>(values: readonly T[], preset: NoInfer<T>): OptionSpec<T> {
  return { values, default: preset };
}

export function wholeNumber(min: number, max: number, preset: number): OptionSpec<number> {
  return { values: range(min, max), default: preset, bounds: { min, max } };
}

export const DIFFICULTY = oneOf(["easy", "medium", "hard", "expert"], "medium");
export const DIFFICULTY_TO_MASTER = oneOf([...DIFFICULTY.values, "master"], "medium");

export type Difficulty = typeof DIFFICULTY.default;
export type DifficultyToMaster = typeof DIFFICULTY_TO_MASTER.default;

export function checkAmong<T>(name: string, spec: Omit<OptionSpec<T>, "default">, value: unknown): T {
  if (spec.values.includes(value as T)) return value as T;
  if (spec.bounds && typeof value === "number") {
    if (value < spec.bounds.min) throw new InputError(name, "too-small", spec.bounds.min);
    if (value > spec.bounds.max) throw new InputError(name, "too-large", spec.bounds.max);
  }
  throw new InputError(name, "not-an-option", describe(value));
}

export function optionEntries(specs: object): [name: string, spec: OptionSpec][] {
  return Object.entries(specs);
}

/** A missing option takes its default. An invalid one is an error, never a default. */
export function checkOptions<Options>(specs: OptionSpecs<Options>, input: object): Options {
  const given = input as Record<string, unknown>;
  const checked: Record<string, OptionValue> = {};
  // An audit calls this several times a bet, so it makes no list of entries.
  for (const name in specs) {
    const spec = specs[name] as OptionSpec;
    checked[name] = given[name] === undefined ? spec.default : checkAmong(name, spec, given[name]);
  }
  return checked as Options;
}

/** A misspelt choice must not be taken for one that was left out. */
export function checkKeys(input: object, known: readonly string[]): void {
  const stray = Object.entries(input).find(([key, value]) => value !== undefined && !known.includes(key));
  if (stray) throw new InputError(stray[0], "unknown-key");
}
