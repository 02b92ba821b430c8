/** A plan as the player set it, in a few lines. */
import type { Plan } from "../engine/simulator/plan.ts";
import { OWN_TABLE } from "../engine/simulator/plan.ts";
import type { Rule } from "../engine/simulator/rules.ts";
import { isStop } from "../engine/simulator/rules.ts";
import type { Language } from "../i18n/bilingual.ts";
import { describeSettings } from "../i18n/describe-settings.ts";
import { FORMATS } from "../i18n/format.ts";
import type { GameFormat } from "../i18n/games/game-format.ts";
import { GAME_NAMES } from "../i18n/games/game-names.ts";
import { ruleWords } from "../i18n/messages/rule-words.ts";
import { simulationWords } from "../i18n/messages/simulation-words.ts";
import { simulatorWords } from "../i18n/messages/simulator-words.ts";
import { exactSum } from "./plan-figures.ts";
import { nonEmpty } from "./statement.ts";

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

/** What is played, how it is staked, and by which rules if they are no named system's. */
export function planInWords(
  plan: Plan,
  language: Language,
  format: GameFormat,
): [play: string, staking: string, ...rules: string[]] {
  const { plan: words } = simulationWords[language];
  const { systems, ownTable } = simulatorWords[language];
  const { game, options, choices, system, stake, balance, goal } = plan;
  const exact = (sum: number): string => exactSum(plan, sum, format);
  const play = nonEmpty(
    game === OWN_TABLE ? ownTable : GAME_NAMES[game].name,
    describeSettings({ ...options, ...choices }, format),
  );
  const staking = nonEmpty(
    system === "flat"
      ? words.flat(exact(stake))
      : words.system(system ? systems[system] : words.ownRules, exact(stake)),
    balance !== undefined && words.balance(exact(balance)),
    goal !== undefined && words.goal(exact(goal)),
    game === "locks" && words.coins,
  );
  return [play.join(" · "), staking.join(", "), ...(system ? [] : rulesInWords(plan.rules, language))];
}
