import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyOptions } from "../engine/fairness/stream.fixtures.ts";
import { GAMES } from "../engine/games/registry.ts";
import { examplePlayOf } from "../engine/model/example-play.ts";
import { review, settle } from "../engine/settle.ts";
import { checkPlan } from "../engine/simulator/check-plan.ts";
import { courseOf } from "../engine/simulator/course.ts";
import { runnerOf, withoutPauses } from "../engine/simulator/play-runs.ts";
import { followRareStakes } from "../engine/simulator/rare-stakes.ts";
import { afterBets, anyRules, onMoney, playLiterally } from "../engine/simulator/rules.fixtures.ts";
import { rulesOfSystem } from "../engine/simulator/rules.ts";
import { RunLog } from "../engine/simulator/run-log.ts";
import { verify } from "../engine/verify.ts";
import { playerHere, playPlan, simulate, simulationOf } from "./simulate-plan.ts";

const DICE = { condition: "below", target: 49.5 };
const SEEDS = { serverSeed: "a", clientSeed: "a" };
const total = (values) => values.reduce((a, b) => a + b, 0);
const expectShare = (found, exact) => expect(Math.abs(found - exact)).toBeLessThan(0.01);

test.each([
  [18 / 37, 10, 10],
  [0.4, 5, 3],
  [0.499, 3, 12],
])(
  "with a chance of %d, %d chips and a goal of %d, ruin is as the gambler's-ruin formula says",
  async (win, balance, goal) => {
    const odds = (1 - win) / win;
    const reached = (odds ** balance - 1) / (odds ** (balance + goal) - 1);
    const duration = (balance - (balance + goal) * reached) / (1 - 2 * win);
    const found = await simulate("table", {
      prizes: [{ multiplier: 2, chance: win }],
      stake: 1,
      balance,
      goal,
      bets: 100_000,
    });
    expectShare(found.goal, reached);
    expectShare(found.broke, 1 - reached);
    expect(found.staked / duration).toBeCloseTo(1, 1.3);
    expect(found).toMatchObject({ whenAhead: goal, whenBehind: -balance, worst: -balance });
  },
);

test.each([
  ["martingale", rulesOfSystem("martingale", 1)],
  ["dalembert", rulesOfSystem("dalembert", 1)],
  [
    "own rules",
    [afterBets("everyStreakOf", 2, "lose", "addToAmount", 2), onMoney("profit", "greaterThan", 2, "stop")],
  ],
])("seven bets of %s end as full enumeration says", async (_name, rules) => {
  const prizes = [
    [0, 0.55],
    [1, 0.15],
    [2.5, 0.3],
  ];
  const plan = { stake: 1, bets: 7, balance: 9, goal: 5, rules };
  const runs = Array.from({ length: 3 ** 7 }, (_, number) => {
    const drawn = [...number.toString(3).padStart(7, "0")].map((digit) => prizes[digit]);
    const chance = drawn.reduce((product, [, each]) => product * each, 1);
    return { chance, ...playLiterally(plan, () => drawn.shift()[0]) };
  });
  const mean = (figureOf) => total(runs.map((run) => run.chance * figureOf(run)));
  const found = await simulate("table", {
    ...plan,
    prizes: prizes.map(([multiplier, chance]) => ({ multiplier, chance })),
  });
  expectShare(
    found.ahead,
    mean(({ net }) => net > 0),
  );
  expectShare(
    found.behind,
    mean(({ net }) => net < 0),
  );
  for (const reason of ["goal", "stopped", "broke", "finished"])
    expectShare(
      found[reason],
      mean(({ end }) => end === reason),
    );
  expect(found.average / mean(({ net }) => net)).toBeCloseTo(1, 1.5);
  for (const [name, share] of Object.entries({ low: 0.05, median: 0.5, high: 0.95 })) {
    expect(mean(({ net }) => net < found[name])).toBeLessThan(share + 0.01);
    expect(mean(({ net }) => net <= found[name])).toBeGreaterThan(share - 0.01);
  }
});

describe("no rules have a positive average", () => {
  const listed = GAMES.filter(({ id }) => id !== "blue-samurai" && id !== "locks");
  test.each(listed.map((game) => [game.id, game]))("in %s", (id, game) => {
    const property = fc.property(anyOptions(game), anyRules(id === "dice"), (chosen, rules) => {
      const options = { ...chosen, ...("lines" in chosen && { lines: 20 }) };
      const play = game.bestPlay ? {} : examplePlayOf(game, options);
      const plan = checkPlan(id, { ...options, ...play, stake: 2, balance: 20, bets: 20, rules });
      const { average, staked } = simulationOf(plan, {
        runs: runnerOf(plan)({ from: 0, to: 49 }),
        flatRuns: [],
      });
      // The operator's least edge is that of best play, about half a per cent.
      expect(average).toBeLessThan(-0.004 * staked);
    });
    fc.assert(property, { numRuns: 15 });
  });

  test("and the runs' own mean agrees with the average given, where it is not all luck", () => {
    const property = fc.property(anyRules(true), (rules) => {
      fc.pre(rules.every((rule) => !/^(set|decrease|subtractFrom)WinChance/.test(rule.do.type)));
      const plan = checkPlan("dice", { ...DICE, stake: 2, balance: 20, bets: 30, rules });
      const runs = runnerOf(plan)({ from: 2000, to: 21_999 });
      const rare = withoutPauses(followRareStakes(plan));
      const mean = total(runs.map(({ net }) => net)) / runs.length;
      const error = Math.sqrt(total(runs.map(({ net }) => (net - mean) ** 2))) / runs.length;
      expect(Math.abs(simulationOf(plan, { runs, flatRuns: [], rare }).average - mean)).toBeLessThan(
        4.5 * error,
      );
    });
    fc.assert(property, { numRuns: 25 });
  });
});

test("a martingale that wins in every run seen still has a negative average", async () => {
  const found = await simulate("dice", {
    ...DICE,
    stake: 1,
    balance: 1e9,
    goal: 1,
    bets: 100,
    system: "martingale",
  });
  expect(found).toMatchObject({ ahead: 1, whenBehind: undefined });
  expect(found.average / found.staked).toBeCloseTo(9900 / 10_001 - 1, 12);
});

test("the figures and the picture do not depend on the number of threads", async () => {
  const plan = checkPlan("plinko", { stake: 1, balance: 30, bets: 60, system: "paroli" });
  async function on(threads) {
    const players = Array.from({ length: threads }, (_, place) =>
      playerHere(() => new Promise((resume) => setTimeout(resume, 3 * place))),
    );
    let last = {};
    for await (last of playPlan(plan, players));
    return [simulationOf(plan, last), courseOf(plan, last.runs)];
  }
  expect(await on(5)).toEqual(await on(1));
});

test("a long plan stops at the same run however its work was split", () => {
  const runs = Array(3000).fill({ bets: 700_000 });
  for (const size of [1, 7, 3000]) {
    const log = new RunLog();
    for (let start = 0; start < runs.length; start += size) log.add(runs.slice(start, start + size));
    expect([log.runs.length, log.progress]).toEqual([Math.ceil(1e9 / 700_000), 1]);
  }
});

test("the same plan at flat stakes stands beside a system, and only beside one", async () => {
  const plan = { ...DICE, stake: 1, balance: 10, bets: 20 };
  expect((await simulate("dice", { ...plan, system: "martingale" })).flat).toEqual(
    await simulate("dice", plan),
  );
});

test("a typical slot costs what the estimator says, and a table may return over 100 %", async () => {
  expect((await simulate("slot", { rtp: 94, volatility: "low", stake: 2, bets: 10 })).average).toBeCloseTo(
    -1.2,
    9,
  );
  const growing = await simulate("table", {
    prizes: [{ multiplier: 1e9, chance: 1 }],
    rules: [afterBets("every", 1, "win", "increaseByPercentage", 1e6)],
    ...{ stake: 1, balance: 1, bets: 200 },
  });
  expect(JSON.stringify(growing)).not.toContain("null");
  expect(growing.average).toBeGreaterThan(0);
});

test("the picture follows the runs that there are, however many bets were allowed", () => {
  const plan = checkPlan("table", {
    prizes: [{ multiplier: 0, chance: 1 }],
    stake: 1,
    balance: 150,
    bets: 1_000_000,
  });
  const { bands, singles } = courseOf(plan, runnerOf(plan)({ from: 0, to: 9 }));
  expect(bands.map(({ bets, low, high }) => [bets, low, high])).toEqual(
    Array.from({ length: 39 }, (_, point) => [
      4 * point,
      0 - Math.min(150, 4 * point),
      0 - Math.min(150, 4 * point),
    ]),
  );
  expect(singles[0].slice(-2)).toEqual([
    [148, -148],
    [150, -150],
  ]);
});

test.each([
  [63, { net: -63, isTypical: true }],
  [2 ** 30, { net: 1 - 2 ** 30, isTypical: false }],
])(
  "with a balance of %d, the picture of a martingale has a losing run, all the way down",
  (balance, losing) => {
    const plan = checkPlan("dice", { ...DICE, stake: 1, balance, goal: 1, bets: 99, system: "martingale" });
    const course = courseOf(plan, runnerOf(plan)({ from: 0, to: 999 }));
    expect(course.losing).toMatchObject(losing);
    expect(course.losing.path.at(-1)).toEqual([Math.log2(1 - losing.net), losing.net]);
    expect(course.bands.at(-1).bets).toBeGreaterThanOrEqual(course.losing.path.at(-1)[0]);
  },
);

describe("on real seeds", () => {
  const realRun = async (game, input, from) =>
    (await simulate(game, { stake: 10, bets: 1, ...input, ...SEEDS, from })).real;

  test("each nonce is drawn and settled by the game", async () => {
    const paid = [5, 6, 7].map((nonce) => verify("plinko", { ...SEEDS, nonce }).multiplier);
    expect(await realRun("plinko", { bets: 3 }, 5)).toEqual({
      end: "finished",
      bets: 3,
      staked: 30,
      net: expect.closeTo(10 * total(paid) - 30),
    });
  });

  test("a bought bonus is one stake", async () => {
    const { multiplier } = verify("tome-of-life", { ...SEEDS, nonce: 1, bought: true });
    expect((await realRun("tome-of-life", { bought: true }, 1)).net).toBeCloseTo(10 * (multiplier - 1));
  });

  test.each(["blackjack", "video-poker"])(
    "%s is played with no mistake, and a double counts twice",
    async (id) => {
      const game = GAMES.find((each) => each.id === id);
      const bets = Array.from({ length: 40 }, (_, nonce) => ({
        ...SEEDS,
        nonce,
        ...game.bestPlay(verify(id, { ...SEEDS, nonce })),
      }));
      expect(total(bets.map((bet) => review(id, bet).cost))).toBe(0);
      const settled = bets.map((bet) => settle(id, bet));
      expect(settled.some(({ stakes }) => stakes > 1)).toBe(id === "blackjack");
      const net = total(settled.map(({ stakes, multiplier }) => 10 * stakes * (multiplier - 1)));
      expect(await realRun(id, { bets: 40 }, 0)).toMatchObject({ staked: 400, net: expect.closeTo(net) });
    },
  );
});

test("it stops when aborted, with the signal's reason", async () => {
  const controller = new AbortController();
  const control = { signal: controller.signal, onProgress: () => controller.abort(new Error("Enough")) };
  await expect(simulate("dice", { ...DICE, stake: 1, bets: 1_000_000 }, control)).rejects.toThrow("Enough");
});
