import { expect, test } from "vitest";
import { checkPlan } from "./check-plan.ts";
import { afterBets, onMoney } from "./rules.fixtures.ts";

const MONEY = { stake: 1, bets: 10, balance: 10 };
const DOUBLE = afterBets("every", 1, "lose", "increaseByPercentage", 100);
const SEEDS = { serverSeed: "a", clientSeed: "b", from: 0 };
const prize = (multiplier, chance) => ({ multiplier, chance });

test.each([
  ["plinko", { stake: 11 }, "stake", "stake-above-balance"],
  ["plinko", { stake: 0 }, "stake", "too-small"],
  ["plinko", { bets: 1_000_001 }, "bets", "too-large"],
  ["plinko", { bets: 1.5 }, "bets", "not-whole"],
  ["plinko", { balance: undefined, system: "paroli" }, "balance", "needs-balance"],
  [
    "plinko",
    { balance: undefined, rules: [onMoney("balance", "lowerThan", 5, "stop")] },
    "balance",
    "needs-balance",
  ],
  ["plinko", { system: "fibonacci" }, "system", "not-an-option"],
  ["plinko", { system: "paroli", rules: [DOUBLE] }, "rules", "system-and-rules"],
  [
    "plinko",
    { rules: [afterBets("sometimes", 1, "lose", "stop")] },
    "rules",
    "unknown-condition",
    "sometimes",
  ],
  ["plinko", { rules: [onMoney("luck", "lowerThan", 1, "stop")] }, "rules", "unknown-condition", "luck"],
  ["plinko", { rules: [afterBets("every", 1, "lose", "pray")] }, "rules", "unknown-action", "pray"],
  ["plinko", { rules: [DOUBLE, afterBets("every", 1, "lose", "switchOverUnder")] }, "rules", "dice-only", 2],
  ["plinko", { rules: [DOUBLE, afterBets("every", 0, "lose", "stop")] }, "rules", "bad-rule-figure", 2],
  ["plinko", { rules: [afterBets("every", 1, "lose", "addToAmount", -1)] }, "rules", "bad-rule-figure", 1],
  ["plinko", { rules: [afterBets("every", 1, "lose", "addToAmount", null)] }, "rules", "bad-rule-figure", 1],
  ["plinko", { rules: [{ blocks: [] }, { blocks: [] }] }, "rules", "several-strategies", 2],
  ["plinko", { rules: [7] }, "rules", "not-rules"],
  ["scarab-spin", { rtp: 96 }, "rtp", "unknown-key"],
  ["slot", { rtp: 0.96 }, "rtp", "not-a-percentage"],
  ["slot", { rtp: 96, ...SEEDS }, "serverSeed", "unknown-key"],
  ["scarab-spin", { lines: 5 }, "game", "too-many-results"],
  ["blue-samurai", {}, "game", "too-many-results"],
  ["hilo", { start: "8S", guesses: ["higherEqual", "lowerEqual"] }, "game", "depends-on-cards"],
  ["blackjack", { actions: ["stand"] }, "actions", "unknown-key"],
  ["crash", { target: 2, ...SEEDS }, "game", "no-nonces"],
  ["plinko", { ...SEEDS, from: Number.MAX_SAFE_INTEGER }, "from", "too-large"],
  ["table", { prizes: [prize(2, 0.6), prize(3, 0.41)] }, "prizes", "chances-above-one"],
  ["table", { prizes: [prize(2, -0.1)] }, "prizes", "too-small"],
  ["table", {}, "prizes", "missing"],
])("%s with %j is refused", (game, wrong, field, code, detail) => {
  expect(() => checkPlan(game, { ...MONEY, ...wrong })).toThrow(
    expect.objectContaining({ field, code, ...(detail && { detail }) }),
  );
});

test("rules read the same bare, as a saved strategy and in its list", () => {
  const blocks = [DOUBLE, onMoney("loss", "lessThanOrEqualTo", 5, "stop")];
  for (const rules of [blocks, { label: "Mía", blocks }, [{ label: "Mía", blocks }]]) {
    expect(checkPlan("plinko", { ...MONEY, rules }).rules).toEqual([
      DOUBLE,
      {
        type: "profit",
        on: { type: "lowerThanOrEqualTo", profitType: "loss", value: 5 },
        do: { type: "stop" },
      },
    ]);
  }
});
