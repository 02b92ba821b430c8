/** Holds choices from outside, be it a link, a program or an archive, to the limits that their game declares. */

import { describe, InputError } from "../errors.ts";
import { hasDecimals } from "../math.ts";
import type {
  Chips,
  ChipsChoice,
  ChoiceSpec,
  ChoiceSpecs,
  ChoiceValue,
  Item,
  ListChoice,
} from "./choices.ts";
import { choiceEntries, isAsked } from "./choices.ts";
import { checkAmong } from "./options.ts";

/** Far above any real chip, and low enough that no sum of them overflows. */
const MAX_CHIP = 1e15;

export function checkNumber(field: string, value: unknown, min: number, max: number): number {
  if (value === undefined) throw new InputError(field, "missing");
  if (typeof value !== "number" || Number.isNaN(value)) throw new InputError(field, "not-a-number");
  if (value < min) throw new InputError(field, "too-small", min);
  if (value > max) throw new InputError(field, "too-large", max);
  return value;
}

function checkList(field: string, { items, least, most, repeats }: ListChoice, list: unknown): Item[] {
  if (!Array.isArray(list)) throw new InputError(field, "not-a-list");
  if (list.length > most) throw new InputError(field, "too-many-items", most);
  for (let place = 0; place < list.length; place++) {
    const item = list[place];
    if (!items.includes(item)) throw new InputError(field, "unknown-choice", describe(item));
    if (!repeats && list.indexOf(item) < place) throw new InputError(field, "repeated-choice", String(item));
  }
  if (list.length === 0 && least > 0) throw new InputError(field, "missing");
  if (list.length < least) throw new InputError(field, "too-few-items", least);
  return list;
}

function checkChips(field: string, { names }: ChipsChoice, chips: unknown): Chips {
  if (typeof chips !== "object" || chips === null || Array.isArray(chips))
    throw new InputError(field, "not-chips");
  let total = 0;
  for (const [name, amount] of Object.entries(chips)) {
    if (!names.includes(name)) throw new InputError(field, "unknown-choice", name);
    total += checkNumber(field, amount, 0, MAX_CHIP);
  }
  if (total === 0) throw new InputError(field, Object.keys(chips).length > 0 ? "nothing-staked" : "missing");
  return chips as Chips;
}

export function checkChoice(field: string, spec: ChoiceSpec, given: unknown): ChoiceValue {
  const value = given === undefined && "default" in spec ? spec.default : given;
  if (value === undefined) throw new InputError(field, "missing");
  switch (spec.kind) {
    case "one":
      return checkAmong(field, spec, value);
    case "figure":
      return checkNumber(field, value, spec.min, spec.max);
    case "list":
      return checkList(field, spec, value);
    case "chips":
      return checkChips(field, spec, value);
  }
}

export function checkChoices<Choices>(specs: ChoiceSpecs<Choices>, input: object): Choices {
  const given = input as Record<string, unknown>;
  const checked: Record<string, ChoiceValue> = {};
  for (const name in specs) {
    const spec = specs[name] as ChoiceSpec;
    if (isAsked(spec, checked)) checked[name] = checkChoice(name, spec, given[name]);
  }
  return checked as Choices;
}

/** Apart from the other limits, because an archive's figure is a fact, however many decimals it has. */
export function checkDecimals(specs: object, choices: object): void {
  const figures = new Map<string, unknown>(Object.entries(choices));
  for (const [name, spec] of choiceEntries(specs)) {
    const figure = figures.get(name);
    if (spec.kind === "figure" && typeof figure === "number" && !hasDecimals(figure, spec.decimals)) {
      throw new InputError(name, "too-precise", spec.decimals);
    }
  }
}
