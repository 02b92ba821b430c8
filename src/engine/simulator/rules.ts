/**
 * Staking rules, in the shape of the operator's saved autobet strategies. That shape is second-hand:
 * rubyatmidnight/dicestrategyexport and two bots agree on it.
 */

export const BET_KINDS = ["lose", "win", "bet"] as const;
export const COUNT_TESTS = [
  "every",
  "everyStreakOf",
  "firstStreakOf",
  "streakGreaterThan",
  "streakLowerThan",
] as const;
export const MONEY_KINDS = ["loss", "profit", "balance"] as const;
export const MONEY_TESTS = [
  "greaterThan",
  "greaterThanOrEqualTo",
  "lowerThan",
  "lowerThanOrEqualTo",
] as const;

export const STAKE_ACTIONS = [
  "increaseByPercentage",
  "decreaseByPercentage",
  "addToAmount",
  "subtractFromAmount",
  "setAmount",
  "resetAmount",
] as const;
const DICE_ACTIONS = [
  "increaseWinChanceBy",
  "decreaseWinChanceBy",
  "addToWinChance",
  "subtractFromWinChance",
  "setWinChance",
  "resetWinChance",
  "switchOverUnder",
] as const;
export const ACTIONS = [...STAKE_ACTIONS, "stop", ...DICE_ACTIONS] as const;

export type BetKind = (typeof BET_KINDS)[number];
export type CountTest = (typeof COUNT_TESTS)[number];
export type MoneyKind = (typeof MONEY_KINDS)[number];
export type MoneyTest = (typeof MONEY_TESTS)[number];
export type Action = (typeof ACTIONS)[number];

/** `Figure` is text while a person is typing it. */
export type Rule<Figure = number> = (
  | {
      readonly type: "bets";
      readonly on: { readonly type: CountTest; readonly betType: BetKind; readonly value: Figure };
    }
  | {
      readonly type: "profit";
      readonly on: { readonly type: MoneyTest; readonly profitType: MoneyKind; readonly value: Figure };
    }
) & { readonly do: { readonly type: Action; readonly value?: Figure } };

export type SavedStrategy =
  | { readonly label?: string; readonly blocks: readonly Rule[] }
  | {
      readonly name?: string;
      readonly options: { readonly conditions: { readonly blocks: readonly Rule[] } };
    };

export function takesFigure(action: Action): boolean {
  return !["resetAmount", "resetWinChance", "switchOverUnder", "stop"].includes(action);
}

export function isForDice(action: Action): boolean {
  return DICE_ACTIONS.some((each) => each === action);
}

export function isStop(rule: Rule): boolean {
  return rule.do.type === "stop";
}

/** Going back to the first stake changes nothing by itself. */
export function changesStake({ do: { type } }: Rule): boolean {
  return type !== "resetAmount" && STAKE_ACTIONS.some((each) => each === type);
}

export const SYSTEMS = ["flat", "martingale", "paroli", "dalembert"] as const;
export type System = (typeof SYSTEMS)[number];

function afterEvery(betType: BetKind, action: Action, value = 0): Rule {
  return { type: "bets", on: { type: "every", betType, value: 1 }, do: { type: action, value } };
}

export function rulesOfSystem(system: System, firstStake: number): Rule[] {
  switch (system) {
    case "flat":
      return [];
    case "martingale":
      return [afterEvery("lose", "increaseByPercentage", 100), afterEvery("win", "resetAmount")];
    case "paroli":
      return [
        afterEvery("win", "increaseByPercentage", 100),
        {
          type: "bets",
          on: { type: "everyStreakOf", betType: "win", value: 3 },
          do: { type: "resetAmount", value: 0 },
        },
        afterEvery("lose", "resetAmount"),
      ];
    case "dalembert":
      return [
        afterEvery("lose", "addToAmount", firstStake),
        afterEvery("win", "subtractFromAmount", firstStake),
      ];
  }
}
