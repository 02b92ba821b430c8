import fc from "fast-check";
import { expect, test } from "vitest";
import { roundedLedger } from "../../../reports/audit/sections/ledger.ts";
import { EXAMPLE_SEED, exampleArchive } from "../example.ts";
import { ALL_RECORDS, ALL_SEEDS, auditOf, paying, recordOf, seedOf } from "../records.fixtures.ts";

const total = (figures) => figures.reduce((sum, figure) => sum + figure, 0);

/** It cashed out at 3×, and was paid 2×. */
const SHORT_CRASH = {
  id: "crash",
  type: "crash",
  currency: "usdt",
  amount: 2,
  value: 2,
  result: "autocashout",
  cashoutAt: 3,
  ...paying(2),
};

const records = [
  SHORT_CRASH,
  ...JSON.parse(exampleArchive()).map(({ data }) => data),
  ...ALL_RECORDS,
  recordOf("dice", { result: 1 }, { id: "changed" }),
];
const { audit, report } = auditOf(records, `${ALL_SEEDS}\n${EXAMPLE_SEED}`);

const days = fc
  .integer({ min: -130, max: 100 })
  .map((day) => new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10));
const queries = fc.record(
  {
    from: days,
    to: days,
    game: fc.constantFrom(...report.games.map(({ game }) => game)),
    timeZone: fc.constantFrom("UTC", "Asia/Tokyo", "America/Lima"),
    show: fc.constantFrom("all", "all", "findings", "verified", "unchecked"),
  },
  { requiredKeys: [] },
);

test("under any filter the ledger adds up to what the records gained, and to the cent as it is shown", () => {
  const byId = new Map(records.map((record) => [record.id, record]));
  fc.assert(
    fc.property(queries, (query) => {
      const selected = audit.bets(query).rows.map(({ id }) => byId.get(id));
      const net = total(selected.map(({ payout, amount, value }) => (payout / amount - 1) * value));
      const dollars = audit.dollars(query);
      expect(total(Object.values(dollars.ledger))).toBeCloseTo(net, 6);
      expect(total(Object.values(roundedLedger(dollars)))).toBeCloseTo(Number(dollars.net.toFixed(2)), 1.8);
    }),
    { numRuns: 150 },
  );
});

test("an underpayment is a line of its own, and leaves luck as it would have been", () => {
  const ledgerOf = (changes) =>
    auditOf([recordOf("dice", {}, { value: 100, ...changes })]).audit.dollars().ledger;
  const [fair, short] = [ledgerOf({}), ledgerOf(paying(0.5))];
  expect([fair.underpaid, short.underpaid]).toEqual([0, expect.closeTo(-150)]);
  expect(short.luck).toBeCloseTo(fair.luck, 9);
});

test("a changed result is owed what the seeds' result pays, and overpayments are not set against it", () => {
  const changed = recordOf("dice", { result: 99 }, { ...paying(0), currency: "ltc", value: 100 });
  const generous = recordOf("limbo", {}, paying(1000));
  expect(auditOf([changed, generous], `${seedOf("dice")} ${seedOf("limbo")}`).report.owed).toMatchObject({
    underpaid: { bets: 1, dollars: 200, coins: [{ currency: "ltc", amount: 4 }] },
    overpaid: { bets: 1 },
  });
});

test("a bet in a dollar coin needs no value", () => {
  const stakedIn = (currency) =>
    auditOf([recordOf("dice", {}, { value: undefined, currency })]).audit.dollars().staked;
  expect(["usdt", "usdc", "ltc"].map(stakedIn)).toEqual([2, 2, 0]);
});

test("the rest of an underpaid Crash bet is unmeasured, and rounding hides no gap", () => {
  const dollars = auditOf([SHORT_CRASH]).audit.dollars();
  // It was due to win 4, where 1 % of the stake is lost on average.
  expect(roundedLedger(dollars)).toEqual({
    house: -0.02,
    mistakes: 0,
    underpaid: -2,
    inDoubt: 0,
    luck: 0,
    unmeasured: 4.02,
  });
  expect(roundedLedger({ ...dollars, ledger: { ...dollars.ledger, unmeasured: 2.02 } }).unmeasured).toBe(
    2.02,
  );
});
