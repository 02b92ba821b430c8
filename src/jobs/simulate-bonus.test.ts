import { expect, test } from "vitest";
import { simulate } from "./simulate-plan.ts";

/** A quarter of the spins pay 3.84. */
const WORKED = { prizes: [{ multiplier: 3.84, chance: 0.25 }], stake: 1 };

/** Follows the chance of each number of wins, spin by spin. It does not use Wald's identity. */
function exactly({ deposit, amount, cap = Infinity, sticky }, spins) {
  const moneyAt = (spin, wins) => deposit + amount - spin + 3.84 * wins;
  let chances = [1];
  for (let spin = 0; spin < spins; spin++) {
    const going = chances.map((chance, wins) => (moneyAt(spin, wins) > 1 - 1e-9 ? chance : 0));
    chances = [...going, 0].map((chance, wins) => 0.75 * chance + 0.25 * (going[wins - 1] ?? 0));
  }
  const mean = (figureOf) =>
    chances.reduce((total, chance, wins) => {
      const kept = moneyAt(spins, wins) - (sticky ? amount : 0);
      return total + chance * figureOf(Math.min(cap, Math.max(0, kept)));
    }, 0);
  return {
    cleared: mean(() => 1),
    ahead: mean((taken) => taken > deposit + 1e-9),
    average: mean(Number) - deposit,
  };
}

test.each([
  ["a cap", { cap: 30 }, 200],
  ["a sticky bonus", { sticky: true }, 200],
  ["a sticky bonus, taken off before its cap", { sticky: true, cap: 15 }, 200],
  ["a contribution", { contribution: 30 }, 667],
  ["both deposit and bonus to wager", { basis: "both" }, 300],
  ["a deposit of 0", { deposit: 0 }, 200],
  ["a last spin that may leave too little for another", { deposit: 0, amount: 2, times: 1 }, 2],
])("%s agrees with an exact calculation", async (_name, terms, spins) => {
  const bonus = { deposit: 10, amount: 20, times: 10, ...terms };
  const exact = exactly(bonus, spins);
  const found = (await simulate("table", { ...WORKED, bonus })).bonus;
  expect(Math.ceil(found.wager)).toBe(spins);
  expect(Math.abs(found.cleared - exact.cleared)).toBeLessThan(0.008);
  expect(Math.abs(found.ahead - exact.ahead)).toBeLessThan(0.008);
  expect(Math.abs(found.average - exact.average)).toBeLessThan(0.2);
});

test.each([
  [{ balance: 50 }, {}, "balance: not-with-bonus"],
  [{ system: "martingale" }, {}, "system: not-with-bonus"],
  [{ stake: 31 }, {}, "stake: stake-above-balance"],
  [{ stake: 0.0001 }, {}, "stake: wager-too-long"],
  [{}, { contribution: 0 }, "contribution: counts-nothing"],
  [{}, { maximum: 5 }, "maximum: unknown-key"],
  [{}, { sticky: "yes" }, "sticky: not-an-option"],
])("%j with a bonus of %j is refused", async (plan, terms, cause) => {
  const bonus = { deposit: 10, amount: 20, times: 10, ...terms };
  await expect(simulate("table", { ...WORKED, ...plan, bonus })).rejects.toThrow(cause);
});
