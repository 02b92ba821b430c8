/** Staking rules as a link, a paste or a file holds them: JSON, in which a figure may be text as it was typed. */
import { InputError } from "../engine/errors.ts";
import type { Strategy } from "../engine/simulator/check-rules.ts";
import {
  checkRuleFigures,
  checkRuleWords,
  strategiesIn,
  withFigures,
} from "../engine/simulator/check-rules.ts";
import type { Rule } from "../engine/simulator/rules.ts";
import { readDecimal, readWhole } from "./read-number.ts";

const FIELD = "rules";
export const MAX_RULES_TEXT = 500_000;

function parse(text: string): unknown {
  if (text.length > MAX_RULES_TEXT) throw new InputError(FIELD, "too-long", MAX_RULES_TEXT);
  try {
    // A chat or a forum puts it in a code fence, and a browser's console between quotes, single or double.
    const code = /^[^`[{]*`+\w*([^`]+)`/.exec(text)?.[1];
    const value = JSON.parse((code ?? text).trim().replace(/^'(.*)'$/s, "$1"));
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    throw new InputError(FIELD, "not-rules");
  }
}

export function readStrategies(text: string): Strategy[] {
  const strategies = strategiesIn(parse(text));
  if (strategies.every(({ blocks }) => blocks.length === 0)) throw new InputError(FIELD, "no-rules");
  return strategies;
}

/** The rules with their figures unread, as an editor needs them. */
export function readRuleWords(text: string): Rule<unknown>[] {
  return checkRuleWords(parse(text));
}

export function readRule(typed: Rule<unknown>, place: number): Rule {
  const { value } = typed.on;
  // 1.000 bets can only be a thousand.
  const count =
    typed.type === "bets" && typeof value === "string" && value.trim() ? readWhole(FIELD, value) : value;
  const rule = { ...typed, on: { ...typed.on, value: count } } as Rule<unknown>;
  const readFigure = (figure: unknown): unknown =>
    typeof figure === "string" && figure.trim() ? Number(readDecimal(FIELD, figure)) : figure;
  return checkRuleFigures(withFigures(rule, readFigure), place);
}

export function readRules(text: string): Rule[] {
  return readRuleWords(text).map(readRule);
}
