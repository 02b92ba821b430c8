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
