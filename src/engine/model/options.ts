import { InputError } from "../errors.ts";
import { at, range } from "../lists.ts";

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

/** A missing option takes its default. An invalid one is an error, never a default. */
export function checkOption<T>(name: string, spec: OptionSpec<T>, value: unknown): T {
  if (value === undefined) return spec.default;
  const index = spec.values.indexOf(value as T);
  if (index >= 0) return at(spec.values, index);
  if (spec.bounds && typeof value === "number") {
    if (value < spec.bounds.min) throw new InputError(name, "too-small", spec.bounds.min);
    if (value > spec.bounds.max) throw new InputError(name, "too-large", spec.bounds.max);
  }
  throw new InputError(name, "not-an-option", String(value));
}

export function optionEntries(specs: object): [name: string, spec: OptionSpec][] {
  return Object.entries(specs);
}

export function checkOptions<Options>(specs: OptionSpecs<Options>, input: object): Options {
  const given = input as Record<string, unknown>;
  const checked = optionEntries(specs).map(([name, spec]) => [name, checkOption(name, spec, given[name])]);
  return Object.fromEntries(checked) as Options;
}
