import { expect, test } from "vitest";
import { auditOf, paying, recordOf } from "../records.fixtures.ts";

const day = (month, date) => ({ createdAt: Date.UTC(2025, month - 1, date, 23, 59) });
const slot = (id, changes) => ({
  id,
  type: "thirdparty",
  gameName: "Frutas",
  currency: "btc",
  amount: 0.001,
  value: 50,
  payout: 0.0004,
  payoutMultiplier: 0.39,
  expectedAmount: 0.00004,
  ...day(2, 1),
  ...changes,
});
const near = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, expect.closeTo(value, 6)]));

const { audit, rows } = auditOf([
  // 2 LTC worth $100 win 2×, at an RTP of 9900/10001.
  recordOf("dice", {}, { currency: "ltc", value: 100, ...day(1, 31) }),
  // $10 lost at the 99.429612 % of best play.
  recordOf("blackjack", {}, { value: 10, ...day(2, 28) }),
  // $50 return $20, at a declared edge of 4 %.
  slot("slot"),
  slot("free", { amount: 0, value: 0 }),
  slot("gold", { currency: "gold" }),
  slot("old", { value: undefined }),
  slot("open", { active: true }),
  slot("refused", { type: "sportsbook", status: "rejectedOddsChanged", payout: 0 }),
  slot("twice"),
  slot("twice", { payout: 9 }),
]);
const DICE_EDGE = -100 * (101 / 10_001);

test("dollars use each day's rate", () => {
  const edge = DICE_EDGE - 0.0570388 - 2;
  expect(audit.dollars()).toMatchObject({
    bets: 3,
    ...near({ staked: 160, returned: 220, net: 60, edge }),
  });
});

test("whatever is left out is counted, by its reason, and a rejected bet is marked", () => {
  expect(audit.dollars().leftOut).toEqual({
    "free-spin": 1,
    "play-money": 1,
    "no-value": 1,
    open: 1,
    rejected: 1,
    conflict: 1,
  });
  expect(rows.find(({ id }) => id === "refused")).toMatchObject({ standing: "rejected", dollars: undefined });
});

test("it is broken down by month, title and section, and the running result ends on the total", () => {
  const { months, titles, sections, running } = audit.dollars();
  const nets = (list) => list.map(({ key, net }) => [key, Math.round(net)]);
  expect(nets(months)).toEqual([
    [Date.UTC(2025, 0), 100],
    [Date.UTC(2025, 1), -40],
  ]);
  expect([nets(titles), nets(sections).toReversed()]).toEqual([
    [["Frutas", -30]],
    [
      ["operator", 90],
      ["other-studio", -30],
    ],
  ]);
  expect(running.map(({ net }) => Math.round(net))).toEqual([0, 100, 70, 60]);
});

test("a filter takes whole days in UTC, and applies to cost and luck", () => {
  expect(
    [{ to: "2025-01-31" }, { from: "2025-02-01" }, { game: "blackjack" }].map(
      (query) => audit.dollars(query).staked,
    ),
  ).toEqual([100, 60, 10]);
  expect([audit.luck().net, audit.luck({ from: "2025-02-01" }).bets]).toEqual([90, 1]);
  expect(() => audit.dollars({ from: "01/02/2025" })).toThrow(expect.objectContaining({ code: "not-a-day" }));
});

test("trials follow the rules, not the recorded payout; a skip and a shared round have none", () => {
  const { audit } = auditOf([
    recordOf("dice", {}, paying(0)),
    recordOf("mines", { rounds: [0, 2, 1].map((field) => ({ field })) }, paying(0)),
    recordOf("hilo"),
    { id: "c", type: "crash", result: "busted", cashoutAt: 2, amount: 1, value: 1, ...paying(0) },
  ]);
  expect(audit.rigging()).toMatchObject({
    bets: 3,
    wins: {
      trials: 4,
      happened: 3,
      expected: expect.closeTo(4950 / 10_001 + 22 / 25 + 21 / 24 + 12 / 13, 9),
    },
  });
  expect(audit.luck().net).toBeCloseTo(2 - 2 + 2 * 0.0725, 9);
});

test("a finding carries what it cost the player", () => {
  const { rows } = auditOf([
    recordOf("wheel", {}, paying(1)),
    recordOf("dice", { result: 77 }, paying(0)),
    recordOf("keno"),
  ]);
  expect(Object.fromEntries(rows.map(({ game, shortfall }) => [game, shortfall]))).toEqual({
    wheel: 4,
    dice: 4,
    keno: undefined,
  });
});
