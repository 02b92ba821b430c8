import { expect, test } from "vitest";
import { range, sum } from "../../lists.ts";
import { auditOf } from "../records.fixtures.ts";
import { variedRoulette } from "./varied.fixtures.ts";

// Far more kinds of play than the audit keeps the odds of.
const BETS = range(1, 2000).map(variedRoulette);

test("plays whose odds are not kept count in full, whatever the order of the records", () => {
  const { audit, rows } = auditOf(BETS);
  const chipsOf = ({ stateRoulette: { numbers } }) =>
    numbers.reduce(
      (chips, { value, amount }) => Object.assign(chips, { [value]: (chips[value] ?? 0) + amount }),
      {},
    );
  expect(rows.map(({ choices }) => choices.chips)).toEqual(BETS.map(chipsOf));

  const winningPockets = (bet) => Object.values(chipsOf(bet)).filter((chip) => 36 * chip > bet.amount).length;
  expect(audit.rigging().wins).toMatchObject({
    trials: 2000,
    happened: BETS.filter(({ payout, amount }) => payout > amount).length,
    expected: expect.closeTo(sum(BETS.map(winningPockets)) / 37, 6),
  });

  const luck = audit.luck();
  const variance = sum(
    BETS.map(
      (bet) =>
        sum(Object.values(chipsOf(bet)).map((chip) => (80 * 36 * chip) ** 2 / 37)) -
        ((36 / 37) * bet.value) ** 2,
    ),
  );
  // So many small bets are close to normal, whose 5th and 95th percentiles are 3.29 deviations apart.
  expect((luck.usual[1] - luck.usual[0]) / Math.sqrt(variance)).toBeCloseTo(3.29, 1);
  expect(auditOf(BETS.toReversed()).audit.luck()).toEqual(luck);
});
