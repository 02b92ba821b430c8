/** A plan as plain numbers, so that a run applies its rules with a few comparisons and allocates nothing. */
import { TOP_ROLL } from "../games/rolls/dice.ts";
import { toHundredths } from "../math.ts";
import type { Plan } from "./plan.ts";
import { slackAround } from "./plan.ts";
import type { Action, BetKind, Rule } from "./rules.ts";
import type { CompiledPlan, CompiledRule, DicePlay } from "./run.ts";
import { BETS, EVEN, LOST, NET, SIDE, STAKE, STOP, STREAKS, TOTALS, WIN_CHANCE, WON } from "./run.ts";

type Start = Omit<CompiledPlan, "rulesAfter">;
type Condition = [gauge: number, least: number, most: number, every: number];
type Effect = [target: number, times: number, plus: number];

const RESULTS: Record<BetKind, readonly number[]> = { win: [WON], lose: [LOST], bet: [EVEN, WON, LOST] };

function countCondition({ type, betType, value }: Extract<Rule, { type: "bets" }>["on"]): Condition {
  const result = betType === "win" ? WON : LOST;
  const gauge = betType === "bet" ? BETS : result + (type === "every" ? TOTALS : STREAKS);
  if (type === "firstStreakOf") return [gauge, value, value, 0];
  if (type === "streakGreaterThan") return [gauge, value + 1, Infinity, 0];
  if (type === "streakLowerThan") return [gauge, 0, value - 1, 0];
  return [gauge, value, Infinity, value > 1 ? value : 0];
}

/** A loss and the money left are both told by the net. */
function moneyCondition(
  { type, profitType, value }: Extract<Rule, { type: "profit" }>["on"],
  start: Start,
): Condition {
  const net = { profit: value, loss: -value, balance: value - start.balance }[profitType];
  const slack =
    (type.endsWith("OrEqualTo") ? 1 : -1) * slackAround(Math.abs(value) + Math.abs(net), start.stake);
  const isAbove = type.startsWith("greater") !== (profitType === "loss");
  return isAbove ? [NET, net - slack, Infinity, 0] : [NET, -Infinity, net + slack, 0];
}

function effectOf({ type, value = 0 }: Rule["do"], start: Start): Effect {
  const effects: Record<Action, Effect> = {
    increaseByPercentage: [STAKE, 1 + value / 100, 0],
    decreaseByPercentage: [STAKE, 1 - value / 100, 0],
    addToAmount: [STAKE, 1, value],
    subtractFromAmount: [STAKE, 1, -value],
    setAmount: [STAKE, 0, value],
    resetAmount: [STAKE, 0, start.stake],
    increaseWinChanceBy: [WIN_CHANCE, 1 + value / 100, 0],
    decreaseWinChanceBy: [WIN_CHANCE, 1 - value / 100, 0],
    addToWinChance: [WIN_CHANCE, 1, 100 * value],
    subtractFromWinChance: [WIN_CHANCE, 1, -100 * value],
    setWinChance: [WIN_CHANCE, 0, 100 * value],
    resetWinChance: [WIN_CHANCE, 0, start.winChance],
    switchOverUnder: [SIDE, 0, 0],
    stop: [STOP, 0, 0],
  };
  return effects[type];
}

function compile(rule: Rule, start: Start): CompiledRule {
  const [gauge, least, most, every] =
    rule.type === "bets" ? countCondition(rule.on) : moneyCondition(rule.on, start);
  const [target, times, plus] = effectOf(rule.do, start);
  return { gauge, least, most, every, target, times, plus };
}

function dicePlayOf({ game, choices }: Plan): DicePlay {
  if (game !== "dice") return { winChance: 0, isOver: false };
  const { condition, target } = choices as { condition: string; target: number };
  const isOver = condition === "above";
  return { winChance: isOver ? TOP_ROLL - toHundredths(target) : toHundredths(target), isOver };
}

export function compilePlan(plan: Plan): CompiledPlan {
  const { stake, bets, balance = Infinity, goal = Infinity, rules } = plan;
  const start = { stake, bets, balance, goal, ...dicePlayOf(plan) };
  const rulesAfter = RESULTS.bet.map((result) =>
    rules
      .filter((rule) => rule.type === "profit" || RESULTS[rule.on.betType].includes(result))
      .map((rule) => compile(rule, start)),
  );
  return { ...start, rulesAfter };
}
