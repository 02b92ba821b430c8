/** A plan as the player set it, in a few lines. */
import { findGame } from "../../engine/games/registry.ts";
import { at } from "../../engine/lists.ts";
import type { Plan, PlanGame } from "../../engine/simulator/plan.ts";
import { OWN_TABLE } from "../../engine/simulator/plan.ts";
import type { Rule } from "../../engine/simulator/rules.ts";
import { isStop } from "../../engine/simulator/rules.ts";
import type { SlotFigures } from "../../engine/slots/slot-figures.ts";
import { SLOT } from "../../engine/slots/slot-figures.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { describeSettings } from "../../i18n/describe-settings.ts";
import { FORMATS } from "../../i18n/format.ts";
import type { GameFormat } from "../../i18n/games/game-format.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import { bonusWords } from "../../i18n/messages/bonus-words.ts";
import { ruleWords } from "../../i18n/messages/rule-words.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";
import { simulatorWords } from "../../i18n/messages/simulator-words.ts";
import { slotWords } from "../../i18n/messages/slot-words.ts";
import { nonEmpty } from "../statement.ts";
import { exactSum } from "./plan-figures.ts";

const MOST_RULES_SHOWN = 4;

function ruleInWords(rule: Rule, language: Language): string {
  const words = ruleWords[language];
  const figure = (value: number): string => FORMATS[language].number(value, 8);
  const { value } = rule.on;
  const condition =
    rule.type === "bets"
      ? [words.openings[rule.on.type], figure(value), words.bets[rule.on.betType][value === 1 ? 0 : 1]]
      : [words.openings[rule.on.profitType], words.tests[rule.on.type], figure(value)];
  const [before, after] = words.actions[rule.do.type];
  const action = nonEmpty(before, rule.do.value !== undefined && figure(rule.do.value), after);
  return `${condition.join(" ")}, ${action.join(" ")}.`;
}

/** Of many rules the stops are shown before any other, since they decide how a run ends. */
function rulesInWords(rules: readonly Rule[], language: Language): string[] {
  const shown = rules.toSorted((a, b) => Number(isStop(b)) - Number(isStop(a))).slice(0, MOST_RULES_SHOWN);
  return nonEmpty(
    ...rules.filter((rule) => shown.includes(rule)).map((rule) => ruleInWords(rule, language)),
    rules.length > shown.length && simulationWords[language].plan.moreRules(rules.length - shown.length),
  );
}

export function volatilityInWords({ volatility }: SlotFigures, language: Language): string {
  const words = slotWords[language];
  return typeof volatility === "number"
    ? words.deviation(FORMATS[language].number(volatility))
    : words.volatility(words.volatilities[volatility]);
}

export function nameOfGame(game: PlanGame, language: Language): string {
  if (game === SLOT) return slotWords[language].name;
  return game === OWN_TABLE ? simulatorWords[language].ownTable : GAME_NAMES[game].name;
}

function playInWords(plans: readonly Plan[], language: Language, format: GameFormat): string {
  const { game, options, choices, slot } = at(plans, 0);
  const percentage = (value: number): string => format.percentage(Number(value.toFixed(2)));
  return nonEmpty(
    nameOfGame(game, language),
    describeSettings({ ...options, ...choices }, format),
    slot &&
      slotWords[language].figures(
        percentage(slot.rtp),
        format.percentage(slot.hit, 0),
        `${format.number(slot.top)}×`,
      ),
    slot && plans.length === 1 && volatilityInWords(slot, language),
  ).join(" · ");
}

function stakingInWords(plan: Plan, language: Language): string {
  const { plan: words } = simulationWords[language];
  const format = FORMATS[language];
  const { game, system, stake, balance, goal, bonus } = plan;
  const exact = (sum: number): string => exactSum(plan, sum, format);
  if (bonus) {
    const { plan: terms } = bonusWords[language];
    const { deposit, amount, times, basis, cap, sticky, contribution } = bonus;
    return nonEmpty(
      `${terms.terms(exact(deposit), exact(amount), format.number(times))} ${terms.bases[basis]}`,
      cap !== undefined && terms.cap(exact(cap)),
      sticky && terms.sticky,
      contribution < 100 && terms.contribution(format.percentage(contribution)),
    ).join(", ");
  }
  const rules = system ? simulatorWords[language].systems[system] : words.ownRules;
  return nonEmpty(
    system === "flat" ? words.flat(exact(stake)) : words.system(rules, exact(stake)),
    balance !== undefined && words.balance(exact(balance)),
    goal !== undefined && words.goal(exact(goal)),
    findGame(game)?.own && words.coins,
  ).join(", ");
}

/** What is played, how it is staked, and by which rules if they are no named system's. The plans differ only in volatility. */
export function planInWords(
  plans: readonly Plan[],
  language: Language,
  format: GameFormat,
): [play: string, staking: string, ...rules: string[]] {
  const plan = at(plans, 0);
  const rules = plan.system ? [] : rulesInWords(plan.rules, language);
  return [playInWords(plans, language, format), stakingInWords(plan, language), ...rules];
}
