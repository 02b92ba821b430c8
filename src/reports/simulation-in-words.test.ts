import { expect, test } from "vitest";
import { checkPlan } from "../engine/simulator/check-plan.ts";
import { simulateChecked } from "../jobs/simulate-plan.ts";
import { figuresOf } from "./plan-figures.ts";
import { simulationInWords } from "./simulation-in-words.ts";

const onTable = (chance, rest) =>
  checkPlan("table", { prizes: [{ multiplier: 2, chance }], stake: 1, bets: 100, ...rest });
const said = async (plan) => simulationInWords(plan, await simulateChecked(plan, {}), true, "en");

test.each([
  [0, 40_000, "fewer than 1 in 10,000"],
  [0, 1000, "fewer than 1 in 100"],
  [3 / 40_000, 40_000, "fewer than 1 in 1,000"],
  [0.004, 40_000, "1 in 250"],
  [0.184, 40_000, "18 in 100"],
  [0.996, 40_000, "more than 99 in 100"],
  [1, 40_000, "more than 99 in 100"],
])("a share of %d of %d runs is %s", (share, runs, words) => {
  expect(figuresOf(onTable(0.4), "en").share(share, runs)).toBe(words);
});

test("a plan that usually wins a little is shown with what it loses when it does not", async () => {
  const { headline, brief, moral, columns } = await said(
    onTable(18 / 38, { balance: 63, goal: 1, system: "martingale" }),
  );
  expect(headline).toBe(
    "Playing like this for up to 100 bets, 2 in 100 people end behind (typically by $63) and 98 in 100 ahead (typically by $1).",
  );
  expect(brief).toContain("$63");
  expect(moral).toContain("5.26%");
  expect(columns).toContain("Flat stakes");
});

test("where no run lost, it still says what a loss would take", async () => {
  const { headline, lines } = await said(onTable(0.49, { balance: 1e9, goal: 1, system: "martingale" }));
  expect(headline).toContain("fewer than 1 in 10,000 people end behind");
  expect(lines.join(" ")).toMatch(/whole balance, \$1,000,000,000.*On average a person loses/);
});

test("a table that returns over 100 % is one that no casino offers", async () => {
  const { warnings, lines } = await said(onTable(0.6, { bets: 10 }));
  expect(warnings).toEqual(["With a return of 120.00%, the average is +$2. No casino offers such a game."]);
  expect(lines).toEqual([]);
});

test.each([
  [999, "$999"],
  [999.6, "$999.60"],
  [1250, "$1,250.00"],
  [1250000, "$1,250,000"],
])("a sum of %d is %s, which no reader or field takes for a decimal", (sum, text) => {
  expect(figuresOf(onTable(0.4), "en").money(sum)).toBe(text);
});

test.each([
  [1e12, true],
  [100, false],
])("with a balance of %d, that a martingale's average may be worse is said: %s", async (balance, isSaid) => {
  const { lines } = await said(onTable(0.495, { bets: 20, balance, system: "martingale" }));
  expect(lines.join(" ").includes("may be much worse")).toBe(isSaid);
});
