import { expect, test } from "vitest";
import { checkPlan } from "../../engine/simulator/check-plan.ts";
import { simulateChecked } from "../../jobs/simulate-plan.ts";
import { tellBonus } from "./bonus-in-words.ts";

/** Every spin returns half of its stake, so each run ends alike. */
const HALF = { prizes: [{ multiplier: 0.5, chance: 1 }], stake: 1 };

test.each([
  [
    { deposit: 1, amount: 4, times: 10 },
    /^More than 99 in 100 lose their deposit of \$1 before they may withdraw/,
  ],
  [
    { deposit: 1, amount: 4, times: 1, sticky: true },
    /^More than 99 in 100 lose their deposit of \$1 and withdraw nothing/,
  ],
  [
    { deposit: 10, amount: 4, times: 1, cap: 2 },
    /^More than 99 in 100 end with less than they deposited; fewer than/,
  ],
  [{ deposit: 0, amount: 4, times: 10 }, /^More than 99 in 100 lose the bonus before/],
])("%j leads with what is lost", async (bonus, headline) => {
  const plan = checkPlan("table", { ...HALF, bonus });
  expect(tellBonus([{ plan, simulation: await simulateChecked(plan, {}) }], "en").headline).toMatch(headline);
});
