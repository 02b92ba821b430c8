/** Options and choices as a link or a person writes them. */

import { InputError } from "../engine/errors.ts";
import { checkChoice } from "../engine/model/check-choices.ts";
import type { Chips, ChipsChoice, ChoiceSpec, ChoiceValue, Item } from "../engine/model/choices.ts";
import type { OptionSpec } from "../engine/model/options.ts";
import { checkAmong } from "../engine/model/options.ts";
import { asMoney, readFigure, readWhole } from "./read-number.ts";
import { STAKE } from "./write-choice.ts";

/** An item however it is capitalised, or with leading zeros. Anything else is left for the game to refuse by name. */
function readItem(items: readonly Item[], token: string): Item {
  const wanted = /^\d+$/.test(token) ? String(Number(token)) : token.toLowerCase();
  return items.find((item) => String(item).toLowerCase() === wanted) ?? token;
}

export function readOption<T>(field: string, spec: Omit<OptionSpec<T>, "default">, text: string): T {
  if (text.trim() === "") throw new InputError(field, "missing");
  const named = spec.values.find((value) => String(value).toLowerCase() === text.trim().toLowerCase());
  return named ?? checkAmong(field, spec, spec.bounds ? readWhole(field, text) : text);
}

/** `name:amount` pairs. Commas part them, so an amount takes a decimal point. */
function readChips(field: string, { names }: ChipsChoice, text: string): Chips {
  const chips = new Map<string, number>();
  for (const pair of text.match(/[^,\s][^,]*/g) ?? []) {
    const [, typedName, amount] =
      /^([^:]+?)\s*:\s*(-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*$/i.exec(pair) ?? [];
    if (typedName === undefined) throw new InputError(field, "not-chips", pair);
    const name = String(readItem(names, typedName));
    if (chips.has(name)) throw new InputError(field, "repeated-choice", name);
    chips.set(name, Number(amount));
  }
  return Object.fromEntries(chips);
}

/** A choice within its limits, except that a list may still be too short: the player may be adding to it. */
export function readChoice(field: string, spec: ChoiceSpec, text: string): ChoiceValue {
  switch (spec.kind) {
    case "one":
      return readOption(field, spec, text);
    case "figure":
      return readFigure(field, text, spec);
    case "chips":
      return checkChoice(field, spec, readChips(field, spec, text));
    case "list": {
      const items = (text.match(/[^\s,]+/g) ?? []).map((token) => readItem(spec.items, token));
      return checkChoice(field, { ...spec, least: Math.min(spec.least, 1) }, items);
    }
  }
}

export function readStake(field: string, text: string): number {
  return readFigure(field, asMoney(field, text), STAKE);
}

/** A sum that cannot be 0. */
export function readMoney(field: string, text: string): number {
  return readFigure(field, asMoney(field, text), { ...STAKE, min: 1e-8 });
}
