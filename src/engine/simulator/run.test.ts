import fc from "fast-check";
import { expect, test } from "vitest";
import { checkPlan } from "./check-plan.ts";
import { compilePlan } from "./compile-plan.ts";
import { afterBets, anyRules, onMoney, playLiterally } from "./rules.fixtures.ts";
import { Run } from "./run.ts";

const DICE = { condition: "below", target: 49.5 };

/** Plays the multipliers in turn, and gives the run with what the dice stood at before each. */
function play(input, multipliers) {
  const run = new Run(compilePlan(checkPlan("dice", { ...DICE, bets: multipliers.length, ...input })));
  const plays = [];
  run.playUntil(multipliers.length, {
    next: ({ winChance, isOver }) => multipliers[plays.push([winChance / 100, isOver]) - 1],
  });
  return { end: run.end, bets: run.bets, net: run.net, staked: run.staked, plays };
}

test("compiled rules do what their words say", () => {
  const multipliers = fc.array(fc.constantFrom(0, 0, 0.5, 1, 2, 2, 3), {
    minLength: 1,
    maxLength: 14,
    size: "max",
  });
  const property = fc.property(
    anyRules(true),
    multipliers,
    fc.constantFrom(undefined, 4),
    (rules, drawn, goal) => {
      const input = { stake: 2, balance: 20, goal, rules };
      const plays = [];
      const literal = playLiterally(
        { ...input, bets: drawn.length, winChance: 49.5 },
        (...dice) => drawn[plays.push(dice) - 1],
      );
      expect(play(input, drawn)).toEqual({
        ...literal,
        net: expect.closeTo(literal.net, 9),
        staked: expect.closeTo(literal.staked, 9),
        plays,
      });
    },
  );
  fc.assert(property, { numRuns: 4000 });
});

test.each([
  // Stakes 1, 2, 4, 1.
  ["martingale", [0, 0, 2, 0], 8, 0],
  // 1, 2, 4, then 1 after three wins, 2, and 1 after a loss.
  ["paroli", [2, 2, 2, 2, 0, 0], 11, 5],
  // 1, 2, 1, 0, and the lost bet of 0 raises it to 1 again.
  ["dalembert", [0, 2, 2, 0, 2], 5, 3],
  // A bet that returns its stake neither doubles nor resets.
  ["martingale", [0, 1, 0, 2], 9, 1],
])("%s on %j stakes %d and ends at %d", (system, multipliers, staked, net) => {
  expect(play({ system, stake: 1, balance: 100 }, multipliers)).toMatchObject({
    staked,
    net,
    end: "finished",
  });
});

test("a run is broke once the next stake is above the money, even if it is ahead or on its last bet", () => {
  const allIn = afterBets("every", 1, "win", "setAmount", 12);
  expect(play({ stake: 1, balance: 10, rules: [allIn] }, [2])).toMatchObject({ end: "broke", net: 1 });
  expect(play({ stake: 1, balance: 11, rules: [allIn] }, [2]).end).toBe("finished");
  expect(play({ stake: 0.1, balance: 0.3 }, [0, 0, 0, 0])).toMatchObject({ end: "broke", bets: 3 });
});

test("the goal counts before a stop, and a stop before being broke", () => {
  const rules = [onMoney("balance", "lowerThan", 99, "stop")];
  expect(play({ stake: 1, balance: 1, goal: 1, rules }, [2]).end).toBe("goal");
  expect(play({ stake: 1, balance: 1, goal: 1, rules }, [0]).end).toBe("stopped");
});

test("a stake that overflows between two rules comes back as a number", () => {
  const raise = afterBets("every", 1, "bet", "increaseByPercentage", 1e12);
  const rules = [...Array(49).fill(raise), afterBets("every", 1, "bet", "resetAmount")];
  expect(play({ stake: 1, balance: 10, rules }, [0, 0])).toMatchObject({ end: "finished", net: -2 });
});
