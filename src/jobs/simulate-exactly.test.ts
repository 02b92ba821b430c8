/** The simulator against calculations that follow every state of a plan, and share no code with it. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RandomStreams } from "../engine/chance/random-streams.ts";
import { checkPlan } from "../engine/simulator/check-plan.ts";
import { compilePlan } from "../engine/simulator/compile-plan.ts";
import { PlanOdds } from "../engine/simulator/odds.ts";
import { runnerOf, withoutPauses } from "../engine/simulator/play-runs.ts";
import { playRealRun } from "../engine/simulator/real-run.ts";
import { afterBets, anyRules, onMoney } from "../engine/simulator/rules.fixtures.ts";
import { Run } from "../engine/simulator/run.ts";
import { simulate } from "./simulate-plan.ts";

const DICE = { condition: "below", target: 49.5 };
const BETS = {
  dice: { game: "dice", play: DICE, win: 4950 / 10_001, pays: 2 },
  dozen: { game: "roulette", play: { chips: { range0112: 1 } }, win: 12 / 37, pays: 3 },
  red: { game: "roulette", play: { chips: { colorRed: 1 } }, win: 18 / 37, pays: 2 },
  limbo: { game: "limbo", play: { target: 10 }, win: 0.099, pays: 10 },
};

const raising = (factor) => ({
  rules: [
    afterBets("every", 1, "lose", "increaseByPercentage", 100 * (factor - 1)),
    afterBets("every", 1, "win", "resetAmount"),
  ],
  next: (stake, won) => (won ? 1 : factor * stake),
});
const SYSTEMS = {
  doubling: raising(2),
  tripling: raising(3),
  "a fifth more": raising(1.2),
  "doubling wins": {
    rules: [
      afterBets("every", 1, "win", "increaseByPercentage", 100),
      afterBets("every", 1, "lose", "resetAmount"),
    ],
    next: (stake, won) => (won ? 2 * stake : 1),
  },
  "doubling and halving": {
    rules: [
      afterBets("every", 1, "lose", "increaseByPercentage", 100),
      afterBets("every", 1, "win", "decreaseByPercentage", 50),
    ],
    next: (stake, won) => (won ? stake / 2 : 2 * stake),
  },
};

/** The mean net at the end, from a first stake of 1. It does not use Wald's identity. */
function exactAverage({ win, pays }, next, { bets, balance, goal = Infinity }) {
  let states = [{ net: 0, stake: 1, chance: 1 }];
  let average = 0;
  for (let bet = 1; states.length > 0; bet++) {
    const after = new Map();
    for (const before of states)
      for (const won of [true, false]) {
        const net = before.net + before.stake * (won ? pays - 1 : -1);
        const [stake, chance] = [next(before.stake, won), before.chance * (won ? win : 1 - win)];
        const key = `${net} ${stake}`;
        if (bet === bets || net >= goal || stake > balance + net) average += chance * net;
        else after.set(key, { net, stake, chance: chance + (after.get(key)?.chance ?? 0) });
      }
    states = [...after.values()];
  }
  return average;
}

test.each([
  ["dice", "doubling", { balance: 1e6, goal: 1, bets: 1000 }],
  ["dice", "doubling", { balance: 1e12, goal: 1, bets: 1000 }],
  ["dice", "doubling", { balance: 1e9, bets: 60 }],
  ["dice", "tripling", { balance: 1e10, goal: 1, bets: 1000 }],
  ["dice", "doubling wins", { balance: 100, bets: 24 }],
  ["dice", "doubling and halving", { balance: 1e9, bets: 24 }],
  ["red", "doubling", { balance: 1e8, goal: 20, bets: 500 }],
  ["red", "tripling", { balance: 1e12, goal: 5, bets: 40 }],
  ["dozen", "doubling", { balance: 1e11, goal: 3, bets: 200 }],
  ["dozen", "tripling", { balance: 1e9, goal: 1, bets: 1000 }],
  ["limbo", "doubling", { balance: 1e12, goal: 1, bets: 1000 }],
  ["limbo", "a fifth more", { balance: 1e12, goal: 1, bets: 1000 }],
])("%s, %s, %j: the average is within 3 per cent of the exact one", async (bet, system, limits) => {
  const { game, play } = BETS[bet];
  const { rules, next } = SYSTEMS[system];
  const { average } = await simulate(game, { ...play, ...limits, stake: 1, rules });
  expect(Math.abs(average / exactAverage(BETS[bet], next, limits) - 1)).toBeLessThan(0.03);
});

test("a loss too rare for any run to meet still has its size and its chance", async () => {
  const found = await simulate("dice", {
    ...DICE,
    stake: 1,
    goal: 1,
    balance: 2 ** 30,
    bets: 99,
    system: "martingale",
  });
  expect(found.behind).toBe(0);
  expect(found.winsPerLoss).toBeCloseTo(2 ** 30 - 1, 0);
  expect((found.runsToLoss * (5051 / 10_001) ** 30) / Math.LN2).toBeCloseTo(1);
});

test("the flat column keeps a stop", async () => {
  const rules = [...SYSTEMS.doubling.rules, onMoney("profit", "greaterThanOrEqualTo", 5, "stop")];
  const plan = { ...DICE, stake: 1, balance: 100, bets: 30 };
  const [{ flat }, toGoal] = [
    await simulate("dice", { ...plan, rules }),
    await simulate("dice", { ...plan, goal: 5 }),
  ];
  expect([flat.ahead, flat.stopped]).toEqual([toGoal.ahead, toGoal.goal]);
  expect(flat.stopped).toBeGreaterThan(0.3);
});

describe("nobody loses more than the balance", () => {
  test("Blackjack with no second stake costs 2.42 %", async () => {
    const found = await simulate("blackjack", { stake: 100, balance: 100, bets: 1 });
    expect(found).toMatchObject({ worst: -100, average: expect.closeTo(-2.42, 1.7) });
  });

  test("a Blackjack martingale from 10 with 150", async () => {
    const found = await simulate("blackjack", { stake: 10, balance: 150, bets: 5, system: "martingale" });
    expect(found.worst).toBe(-150);
  });

  test("on real seeds, no move is made that the money does not cover", async () => {
    for (let from = 0; from < 40; from++) {
      const plan = checkPlan("blackjack", {
        stake: 10,
        balance: 15,
        bets: 1,
        serverSeed: "a",
        clientSeed: "a",
        from,
      });
      const [{ choices, net }] = withoutPauses(playRealRun(plan, plan.seeds)).listed;
      expect(choices.actions.filter((action) => action === "double" || action === "split")).toEqual([]);
      expect(net).toBeGreaterThanOrEqual(-10);
    }
  });

  test("under any rules, bet by bet", () => {
    const games = fc.constantFrom("blackjack", "blackjack", "video-poker", "plinko");
    const property = fc.property(
      games,
      anyRules(false),
      fc.integer({ min: 2, max: 12 }),
      (game, rules, balance) => {
        const plan = checkPlan(game, { stake: 2, balance, bets: 20, rules });
        const [run, odds, streams] = [new Run(compilePlan(plan)), new PlanOdds(plan), new RandomStreams()];
        const draws = { next: (...state) => odds.at(...state).table.multiplierAt(streams.next()) };
        for (let number = 0; number < 100; number++) {
          streams.open(number);
          run.restart();
          run.playUntil(plan.bets, draws);
          // The raw net, since the one that is reported is held within the balance against binary noise.
          expect(run.net).toBeGreaterThan(-balance - 1e-6);
        }
      },
    );
    fc.assert(property, { numRuns: 60 });
  });
});

test("the unit of money changes no run's end, length or side", () => {
  const units = fc.constantFrom(1e-8, 0.001, 0.07, 3e9);
  const property = fc.property(
    anyRules(true),
    units,
    fc.constantFrom(49.5, 90, 33),
    (rules, unit, target) => {
      const endingsIn = (size) => {
        const sized = rules.map(({ type, on, do: action }) => ({
          type,
          on: type === "profit" ? { ...on, value: on.value * size } : on,
          do: /Amount$/.test(action.type) ? { ...action, value: action.value * size } : action,
        }));
        const money = { stake: 2 * size, balance: 20 * size, goal: 9 * size };
        const plan = checkPlan("dice", { ...DICE, target, ...money, bets: 12, rules: sized });
        return runnerOf(plan)({ from: 0, to: 99 }).map(({ end, bets, net }) => [end, bets, Math.sign(net)]);
      };
      expect(endingsIn(unit)).toEqual(endingsIn(1));
    },
  );
  fc.assert(property, { numRuns: 150 });
});

test("ten bets of a satoshi on Dice below 90 leave 65 in 100 behind", async () => {
  const { behind } = await simulate("dice", { ...DICE, target: 90, stake: 1e-8, bets: 10 });
  expect(behind).toBeCloseTo(1 - 0.9 ** 10, 1.7);
});
