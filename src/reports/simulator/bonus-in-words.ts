/** What a bonus asks, and how it tends to end. */
import { at } from "../../engine/lists.ts";
import type { Bonus } from "../../engine/simulator/bonus.ts";
import type { BonusSummary } from "../../engine/simulator/bonus-summary.ts";
import { FORMATS } from "../../i18n/format.ts";
import { bonusWords } from "../../i18n/messages/bonus-words.ts";
import { simulationWords } from "../../i18n/messages/simulation-words.ts";
import { capitalise } from "../../i18n/text.ts";
import { nonEmpty } from "../statement.ts";
import type { Teller } from "./answer.ts";
import { acrossCases, columnsOf, hasEdge } from "./answer.ts";
import { BETS_AN_HOUR, exactSum, figuresOf } from "./plan-figures.ts";

export const tellBonus: Teller = (cases, language) => {
  const words = bonusWords[language];
  const common = simulationWords[language];
  const format = FORMATS[language];
  const { plan, simulation: first } = at(cases, 0);
  const { runs } = first;
  const { share, shares, money, signed, time } = figuresOf(plan, language);
  const endings = cases.flatMap(({ simulation }) => simulation.bonus ?? []);
  const { deposit, amount, times, basis, contribution, cap, sticky } = plan.bonus as Bonus;
  const sum = (value: number): string => exactSum(plan, value, format);

  function across(values: readonly number[], write: (value: number) => string): string {
    const [least, most] = [write(Math.min(...values)), write(Math.max(...values))];
    return least === most ? most : common.fromTo(least, most);
  }
  const row = (name: string, figureOf: (ending: BonusSummary) => string): string[] => [
    name,
    ...endings.map(figureOf),
  ];

  const failing = shares(
    endings.map(({ emptyHanded }) => emptyHanded),
    runs,
  );
  const losesAll =
    (deposit > 0 ? words.loseDeposit(failing, sum(deposit)) : words.loseBonus(failing)) +
    (sticky ? words.takeNothing : words.beforeWithdrawing);
  // Under a low cap or a small wager few lose everything, and yet most may lose.
  const manyLosePart = endings.some(({ behind, emptyHanded }) => behind - emptyHanded > 0.15);
  const behind = shares(
    endings.map((ending) => ending.behind),
    runs,
  );
  const lose = capitalise(manyLosePart ? words.losePart(behind, losesAll) : losesAll);
  const ahead = (deposit > 0 ? words.aheadOfDeposit : words.aheadOfNothing)(
    shares(
      endings.map((each) => each.ahead),
      runs,
    ),
  );
  const withdrawals = endings.flatMap(({ withdrawal }) => withdrawal ?? []);
  const takeOut = words.takeOut(across(withdrawals, money));
  const averages = endings.map(({ average }) => average);
  const isPositive = Math.max(...averages) > 0;
  const working = nonEmpty(
    `${sum(amount + (basis === "both" ? deposit : 0))} × ${format.number(times)}`,
    contribution < 100 && format.percentage(contribution),
  ).join(" ÷ ");
  return {
    headline: words.headline(
      acrossCases(lose, cases, language),
      money(at(endings, 0).wager),
      time(plan.bets),
    ),
    brief: lose,
    lines: [
      `${words.wager(working)} ${words.pace(common.bets(format.number(plan.bets), false), sum(plan.stake), String(BETS_AN_HOUR))}`,
      ...(cap === undefined ? [words.noCap] : []),
      nonEmpty(
        withdrawals.length > 0 &&
          (new Set(withdrawals).size > 1 ? acrossCases(takeOut, cases, language) : `${takeOut}.`),
        (isPositive ? words.luckyAverage : words.average)(across(averages, signed), ahead),
        isPositive && hasEdge(first) && words.fromTheBonus,
      ).join(" "),
    ],
    columns: columnsOf(cases, language),
    rows: [
      row(words.rows.lose, ({ emptyHanded }) => share(emptyHanded, runs)),
      row(words.rows.withdrawal, ({ withdrawal }) => (withdrawal === undefined ? "–" : money(withdrawal))),
      row(deposit > 0 ? words.rows.ahead : words.rows.anything, (ending) => share(ending.ahead, runs)),
      row(words.rows.average, ({ average }) => signed(average)),
    ],
    moral: words.assumes,
  };
};
