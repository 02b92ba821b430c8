import { expect, test } from "vitest";
import { checkPlan } from "../../engine/simulator/check-plan.ts";
import { afterBets, onMoney } from "../../engine/simulator/rules.fixtures.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import { simulateChecked } from "../../jobs/simulate-plan.ts";
import { answerOf } from "./answer.ts";
import { figuresOf } from "./plan-figures.ts";
import { planInWords } from "./plan-in-words.ts";
import { tellPlan } from "./simulation-in-words.ts";

const onTable = (chance, rest) =>
  checkPlan("table", { prizes: [{ multiplier: 2, chance }], stake: 1, bets: 100, ...rest });
const said = async (plan, knowsAverage = true) =>
  answerOf(tellPlan, [{ plan, simulation: await simulateChecked(plan, {}), knowsAverage }], true, "en");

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
  const { headline, brief, columns, lines, rows } = await said(
    onTable(18 / 38, { balance: 63, goal: 1, system: "martingale" }),
  );
  expect(headline).toBe(
    "This plan risks $63 to win $1, and loses in the long run: one sitting is lost for every 46 won, but one loss takes back 63 wins, and is as likely as not within 33 sittings.",
  );
  expect(lines[0]).toMatch(/1 in 4\d people end behind \(on average by \$63\)/);
  expect(brief).toMatch(/^One loss takes back 63 wins. Average: −/);
  expect(rows[0]).toEqual(["For every $100 staked", "−$5.26", "−$5.26"]);
  expect(rows.flat().join()).not.toContain("+$1 and +$1");
  expect(lines.at(-1)).toMatch(/No system changes.*5.26%/);
  expect(columns).toContain("Flat stakes");
});

test("where no run lost, it still says what a loss would take", async () => {
  const { headline, lines } = await said(onTable(0.49, { balance: 1e9, goal: 1, system: "martingale" }));
  expect(headline).toContain("one loss takes back 540,000,000 wins");
  expect(lines[0]).toContain("fewer than 1 in 10,000 people end behind");
  expect(lines.join(" ")).toMatch(/by \$536,870,911.*On average a person loses/);
});

test("a table that returns over 100 % is one that no casino offers", async () => {
  const { warnings, lines } = await said(onTable(0.6, { bets: 10 }));
  expect(warnings).toEqual(["This is with a return of 120.00%. No casino offers such a game."]);
  expect(lines).toEqual([]);
});

test("the sum at risk is what the worst streak takes, even if no run met it", async () => {
  const { headline } = await said(onTable(0.49, { balance: 2 ** 24, bets: 40, system: "martingale" }));
  expect(Number(/risks \$([\d,]+)/.exec(headline)[1].replaceAll(",", ""))).toBe(2 ** 24 - 1);
});

test("a flat plan that mostly wins has its other half too", async () => {
  const { headline } = await said(onTable(0, { prizes: [{ multiplier: 1.1, chance: 0.88 }], bets: 1 }));
  expect(headline).toMatch(/88 in 100 sittings win.*takes back 10 wins.*within 6 sittings/);
});

test.each([
  [{ balance: 15, bets: 400, system: "martingale" }, [/runs out sooner/, /\d$/]],
  [{ balance: 100, goal: 3, bets: 200, system: "martingale" }, [/less is staked/, /\d$/]],
  [{ balance: 1e4, system: "martingale" }, [/\d$/, /less is staked/]],
])("under %j, the smaller average has its cause beside it", async (staking, cells) => {
  const { rows } = await said(onTable(0.495, staking));
  expect(rows.find(([name]) => name === "Average result").slice(1)).toEqual(
    cells.map((cell) => expect.stringMatching(cell)),
  );
});

test("a goal that most never reach is said, and so is a loss past its stop", async () => {
  const rules = [
    afterBets("every", 1, "lose", "increaseByPercentage", 100),
    onMoney("loss", "greaterThan", 20, "stop"),
  ];
  const { lines } = await said(
    onTable(0.49, {
      balance: 100,
      goal: 50,
      bets: 5,
      rules: [...rules, afterBets("every", 1, "win", "resetAmount")],
    }),
  );
  expect(lines[0]).toMatch(/goal is reached by fewer than 1 in 10,000.*more than its figure: here, \$31/);
});

test("an average is not shown before the rare stakes are counted", async () => {
  const plan = onTable(0.49, { balance: 100, bets: 5, system: "martingale" });
  const early = await said(plan, false);
  expect([early.brief.at(-1), early.rows[2][1], early.lines.join().includes("On average a person")]).toEqual([
    "…",
    "…",
    false,
  ]);
});

test("a sum far below a satoshi keeps its digits", () => {
  expect(figuresOf(onTable(0.4, { stake: 1e-8 }), "en").signed(-1.0099e-10)).toBe("−0.000000000101");
});

test("a plan of own rules shows them, and its stops before any other", () => {
  const raise = (count) => afterBets("everyStreakOf", count, "lose", "increaseByPercentage", 12.5);
  const rules = [...[1, 2, 3, 4, 5].map(raise), onMoney("profit", "greaterThanOrEqualTo", 20, "stop")];
  expect(
    planInWords([onTable(0.4, { balance: 9, rules })], "en", formatOfGame("table", "en")).slice(4),
  ).toEqual([
    "After every streak of 3 losses, raise the stake 12.5 %.",
    "If the profit is at least 20, stop playing.",
    "And 2 more rules.",
  ]);
});
