import fc from "fast-check";
import { ACTIONS, BET_KINDS, COUNT_TESTS, MONEY_KINDS, MONEY_TESTS, STAKE_ACTIONS } from "./rules.ts";

export const afterBets = (type, value, betType, action, amount = 0) => ({
  type: "bets",
  on: { type, value, betType },
  do: { type: action, value: amount },
});
export const onMoney = (profitType, type, value, action, amount = 0) => ({
  type: "profit",
  on: { type, value, profitType },
  do: { type: action, value: amount },
});

export function anyRules(isDice) {
  const action = [
    fc.constantFrom(...(isDice ? ACTIONS : [...STAKE_ACTIONS, "stop"])),
    fc.constantFrom(0, 1, 2, 3, 25, 50, 100, 150),
  ];
  const counting = fc.tuple(
    fc.constantFrom(...COUNT_TESTS),
    fc.integer({ min: 1, max: 3 }),
    fc.constantFrom(...BET_KINDS),
    ...action,
  );
  const comparing = fc.tuple(
    fc.constantFrom(...MONEY_KINDS),
    fc.constantFrom(...MONEY_TESTS),
    fc.constantFrom(-2, 0, 1, 2, 4, 18, 20, 22),
    ...action,
  );
  return fc.array(
    fc.oneof(
      counting.map((parts) => afterBets(...parts)),
      comparing.map((parts) => onMoney(...parts)),
    ),
    { maxLength: 4 },
  );
}

/** The rules read word by word, with nothing compiled: what the simulator is held to. `draw` gets the win chance in per cent. */
export function playLiterally(
  { stake: first, bets: mostBets, balance, goal = Infinity, rules, winChance = 0 },
  draw,
) {
  const results = [];
  let [stake, chance, isOver, net, staked] = [first, winChance, false, 0, 0];

  function matches({ type, on }) {
    if (type === "profit") {
      const over = { profit: net, loss: -net, balance: balance + net }[on.profitType] - on.value;
      const sign = Math.abs(over) < 1e-9 ? 0 : Math.sign(over);
      return {
        greaterThan: sign > 0,
        greaterThanOrEqualTo: sign >= 0,
        lowerThan: sign < 0,
        lowerThanOrEqualTo: sign <= 0,
      }[on.type];
    }
    if (on.betType !== "bet" && results.at(-1) !== on.betType) return false;
    const since = on.type === "every" ? 0 : results.lastIndexOf(on.betType === "win" ? "lose" : "win") + 1;
    const count =
      on.betType === "bet"
        ? results.length
        : results.slice(since).filter((result) => result === on.betType).length;
    return (
      {
        firstStreakOf: count === on.value,
        streakGreaterThan: count > on.value,
        streakLowerThan: count < on.value,
      }[on.type] ?? count % on.value === 0
    );
  }

  function act({ type, value }) {
    const stakes = {
      increaseByPercentage: stake * (1 + value / 100),
      decreaseByPercentage: stake * (1 - value / 100),
      addToAmount: stake + value,
      subtractFromAmount: stake - value,
      setAmount: value,
      resetAmount: first,
    };
    const chances = {
      increaseWinChanceBy: chance * (1 + value / 100),
      decreaseWinChanceBy: chance * (1 - value / 100),
      addToWinChance: chance + value,
      subtractFromWinChance: chance - value,
      setWinChance: value,
      resetWinChance: winChance,
    };
    if (type in stakes) stake = Math.max(0, stakes[type]);
    if (type in chances) chance = Math.min(98, Math.max(0.01, Math.round(chances[type] * 100 + 1e-7) / 100));
    if (type === "switchOverUnder") isOver = !isOver;
    return type === "stop";
  }

  for (;;) {
    const multiplier = draw(chance, isOver);
    net += stake * (multiplier - 1);
    staked += stake;
    results.push(["lose", "even", "win"][Math.sign(multiplier - 1) + 1]);
    const isStopped = rules
      .filter(matches)
      .map((rule) => act(rule.do))
      .includes(true);
    const [end] =
      Object.entries({
        goal: net >= goal - 1e-9,
        stopped: isStopped,
        broke: stake > balance + net + 1e-9,
        finished: results.length === mostBets,
      }).find(([, holds]) => holds) ?? [];
    if (end) return { end, bets: results.length, net, staked };
  }
}
