import { expect, test } from "vitest";
import { simulate } from "../../src/index.ts";
import { jsonOf } from "./reference.ts";

const { plans, realRuns } = jsonOf("plans", "expected");
const planNamed = (name) => plans.find((plan) => plan.name === name);

/** Sampling moves a percentile's rank by under one point, so the true one lies between its neighbours. */
function expectPercentile({ percentiles }, key, percentile, expected) {
  expect(percentiles[percentile - 2][key]).toBeLessThanOrEqual(expected + 1e-6);
  expect(percentiles[percentile][key]).toBeGreaterThanOrEqual(expected - 1e-6);
}

function expectAnswer(answer, expected) {
  for (const share of ["ahead", "behind", "broke", "goal"])
    expect(Math.abs(answer[share] - expected[share]), share).toBeLessThan(0.01);
  for (const sum of ["staked", "average"])
    expect(Math.abs(answer[sum] / expected[sum] - 1), sum).toBeLessThan(0.03);
  for (const [name, key, percentile] of [
    ["low", "net", 5],
    ["median", "net", 50],
    ["high", "net", 95],
    ["medianBets", "bets", 50],
  ]) {
    expect(answer[name]).toBe(answer.percentiles[percentile - 1][key]);
    expectPercentile(answer, key, percentile, expected[name]);
  }
  expect(answer.margin).toBeLessThanOrEqual(0.005);
}

test.each(plans)("the plan $name", async ({ game, input, expected }) => {
  expectAnswer(await simulate(game, input), expected);
});

test("the saved strategies give the plan of own rules", async () => {
  const { game, input, expected } = planNamed("own rules");
  expectAnswer(await simulate(game, { ...input, rules: jsonOf("plans", "saved-strategies") }), expected);
});

test.each(["shared-strategy", "ladder-56-rules"])("the strategy %s is played", async (name) => {
  const plan = { condition: "below", target: 49.5, stake: 1, bets: 50, balance: 1000 };
  const { staked, flat } = await simulate("dice", { ...plan, rules: jsonOf("plans", name) });
  expect(staked).not.toBeCloseTo(flat.staked, 0);
});

test.each(realRuns)("$plan on real seeds", async ({ plan, expected, ...seeds }) => {
  const { game, input } = planNamed(plan);
  const { real } = await simulate(game, { ...input, ...seeds });
  expect(real).toEqual({
    ...expected,
    net: expect.closeTo(expected.net, 4),
    staked: expect.closeTo(expected.staked, 3),
  });
});

test("the worked bonus: 3,500 to wager, 63.7 % clear it, and the average is −26", async () => {
  const { bonus } = await simulate("table", {
    prizes: [{ multiplier: 3.84, chance: 0.25 }],
    stake: 1,
    bonus: { deposit: 100, amount: 100, times: 35 },
  });
  expect(bonus).toMatchObject({
    wager: 3500,
    cleared: expect.closeTo(0.637, 1.8),
    average: expect.closeTo(-26, 0),
  });
});

test.each([
  ["low", 0.187, 0.363, 0.466],
  ["medium", 0.475, 0.331, 0.292],
  ["high", 0.692, 0.221, 0.179],
  ["extreme", 0.826, 0.129, 0.091],
])(
  "on a slot of %s volatility, %d run out, %d end ahead and %d clear the worked bonus",
  async (volatility, ...shares) => {
    const slot = { rtp: 96, volatility, stake: 1 };
    const { broke, ahead } = await simulate("slot", { ...slot, balance: 100, bets: 500 });
    const { bonus } = await simulate("slot", { ...slot, bonus: { deposit: 100, amount: 100, times: 35 } });
    expect([broke, ahead, bonus.cleared]).toEqual(shares.map((share) => expect.closeTo(share, 1.7)));
  },
);

test("the martingale that videos sell: one loss takes back 81 wins, and is as likely as not within 50 runs", async () => {
  const plan = {
    condition: "below",
    target: 49.5,
    stake: 0.01,
    goal: 1,
    balance: 100,
    bets: 1000,
    system: "martingale",
  };
  const { winsPerLoss, runsToLoss, gained, lost, average } = await simulate("dice", plan);
  expect(winsPerLoss).toBeCloseTo(81, -0.5);
  expect(runsToLoss).toBeCloseTo(50, -0.5);
  expect([gained, gained - lost]).toEqual([expect.closeTo(0.986), expect.closeTo(average, 9)]);
});
