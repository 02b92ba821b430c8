/** Holds rules from outside, be it a link, a program or a file of saved strategies, to their shape and limits. */

import { describe, InputError } from "../errors.ts";
import { inert } from "../inert.ts";
import { MAX_RULES, MONEY } from "./limits.ts";
import type { Rule } from "./rules.ts";
import {
  ACTIONS,
  BET_KINDS,
  COUNT_TESTS,
  isForDice,
  MONEY_KINDS,
  MONEY_TESTS,
  takesFigure,
} from "./rules.ts";

const FIELD = "rules";
const LONGEST_LABEL = 80;

type Fields = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

export interface Strategy {
  readonly label: string;
  readonly blocks: readonly unknown[];
}

/** A saved strategy is `{ label, blocks }`, and one that Stake's site shares is `{ name, options: { conditions: { blocks } } }`. */
function strategyOf(item: unknown, place: number): Strategy | undefined {
  if (!isObject(item)) return undefined;
  const conditions = isObject(item.options) ? item.options.conditions : item;
  if (!isObject(conditions) || !Array.isArray(conditions.blocks)) return undefined;
  const label = inert(describe(item.label || item.name || place + 1)).slice(0, LONGEST_LABEL);
  return { label, blocks: conditions.blocks };
}

/** A bare list of rules is one strategy, and so is a saved one that stands alone. */
export function strategiesIn(given: unknown): Strategy[] {
  if (!isObject(given)) throw new InputError(FIELD, "not-rules");
  const items: readonly unknown[] = Array.isArray(given) ? given : [given];
  const saved = items.flatMap((item, place) => strategyOf(item, place) ?? []);
  if (saved.length === 0) return [{ label: "", blocks: items }];
  if (saved.length < items.length) throw new InputError(FIELD, "not-rules");
  return saved;
}

function named<Name extends string>(
  names: readonly Name[],
  given: unknown,
  code: "unknown-condition" | "unknown-action",
): Name {
  const name = names.find((each) => each === given);
  if (name) return name;
  throw given === undefined
    ? new InputError(FIELD, "not-rules")
    : new InputError(FIELD, code, describe(given));
}

/** A rule whose words are all known. Its figures are as they came. */
function checkWords(block: unknown): Rule<unknown> {
  if (!isObject(block) || !isObject(block.on) || !isObject(block.do))
    throw new InputError(FIELD, "not-rules");
  const { type, betType, profitType, value } = block.on;
  const action = { type: named(ACTIONS, block.do.type, "unknown-action"), value: block.do.value };
  const condition = <Name extends string>(names: readonly Name[], given: unknown): Name =>
    named(names, given, "unknown-condition");
  if (condition(["bets", "profit"], block.type) === "bets") {
    const on = { type: condition(COUNT_TESTS, type), betType: condition(BET_KINDS, betType), value };
    return { type: "bets", on, do: action };
  }
  const test = condition(MONEY_TESTS, typeof type === "string" ? type.replace(/^less/, "lower") : type);
  return {
    type: "profit",
    on: { type: test, profitType: condition(MONEY_KINDS, profitType), value },
    do: action,
  };
}

/** The rules of the one strategy given, with their figures still unchecked. */
export function checkRuleWords(given: unknown): Rule<unknown>[] {
  const [strategy, ...others] = strategiesIn(given);
  if (!strategy || others.length > 0) throw new InputError(FIELD, "several-strategies", others.length + 1);
  if (strategy.blocks.length > MAX_RULES) throw new InputError(FIELD, "too-many-rules", MAX_RULES);
  return Array.from(strategy.blocks, checkWords);
}

export function withFigures<From, To>(rule: Rule<From>, convert: (figure: From | undefined) => To): Rule<To> {
  const { type, value } = rule.do;
  const action = takesFigure(type) ? { type, value: convert(value) } : { type };
  return { ...rule, on: { ...rule.on, value: convert(rule.on.value) }, do: action } as Rule<To>;
}

/** `place` counts from 0. */
export function checkRuleFigures(given: Rule<unknown>, place: number): Rule {
  const rule = withFigures(given, (figure) => (typeof figure === "number" ? figure : Number.NaN));
  const { type, value } = rule.on;
  const { value: amount = 0 } = rule.do;
  // A streak may be asked to be above 0, but nothing happens every 0 bets.
  const leastCount = type === "streakGreaterThan" ? 0 : 1;
  const isCondition = rule.type === "profit" || (Number.isInteger(value) && value >= leastCount);
  if (isCondition && Math.abs(value) <= MONEY.max && amount >= 0 && amount <= MONEY.max) return rule;
  throw new InputError(FIELD, "bad-rule-figure", place + 1);
}

export function checkRuleFits(rule: Rule, place: number, game: string): Rule {
  if (isForDice(rule.do.type) && game !== "dice") throw new InputError(FIELD, "dice-only", place + 1);
  return rule;
}

export function checkRules(given: unknown, game: string): Rule[] {
  return checkRuleWords(given).map((rule, place) =>
    checkRuleFits(checkRuleFigures(rule, place), place, game),
  );
}
