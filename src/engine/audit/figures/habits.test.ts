import { expect, test } from "vitest";
import { auditOf, paying, recordOf } from "../records.fixtures.ts";

/** A slot's spins, which cost 4 % on average. Each is [time, stake, payout]. */
function auditOfSpins(spins) {
  const records = spins.map(([time, amount, payout, gameName = "A"], place) => ({
    ...{
      id: `${place}`,
      type: "thirdparty",
      gameName,
      currency: "usdt",
      createdAt: Date.parse(`2025-${time}Z`),
    },
    ...{ amount, payout, expectedAmount: 0.04 * amount },
  }));
  return auditOf(records).audit;
}

// In Lima, five hours behind, all but the last are on 31 January.
const NIGHT = auditOfSpins([
  ["01-31T23:00", 60, 0],
  ["01-31T23:20", 40, 0],
  ["01-31T23:50", 25, 500],
  ["02-01T00:10", 50, 0],
  ["02-01T00:41", 200, 0],
  ["02-01T12:00", 10, 0],
]);

test.each([
  // 10 and 150 are above the cap.
  ["stakeCap", 50, "UTC", 160],
  // The second bet reaches it. The win after it changes nothing, and the next day reaches it with its second bet.
  ["dailyLoss", 100, "UTC", 25 + 10],
  ["dailyLoss", 100, "America/Lima", 25 + 50 + 200],
  ["dailyLoss", 100.01, "America/Lima", 0],
  // The third bet is 50 minutes in, and the fourth 70. A pause of 31 minutes starts a new sitting.
  ["sittingMinutes", 50, "UTC", 50],
  ["sittingMinutes", 49, "UTC", 25 + 50],
])("%s of %d, in %s, stops %d of the stakes", (name, limit, timeZone, stopped) => {
  expect(NIGHT.habits({ [name]: limit }, { timeZone }).saved[name]).toBeCloseTo(0.04 * stopped, 9);
});

test("limits start at round figures, and a wrong one is refused", () => {
  expect(NIGHT.habits().limits).toEqual({ stakeCap: 200, dailyLoss: 100, sittingMinutes: 60 });
  for (const limits of [{ cap: 1 }, { stakeCap: 0 }, { dailyLoss: "5" }])
    expect(() => NIGHT.habits(limits)).toThrow();
});

test("a raise is 1.45 times the last stake, in one game and one sitting, after a win or a loss", () => {
  const { raising, usualStakes } = auditOfSpins([
    ["03-01T10:00", 100, 0],
    ["03-01T10:01", 145, 0],
    ["03-01T10:02", 200, 400],
    ["03-01T10:03", 400, 400],
    ["03-01T10:04", 800, 0],
    ["03-01T10:05", 2000, 0, "B"],
    ["03-01T10:06", 1, 0, "B"],
    ["04-01T10:00", 7, 0, "B"],
  ]).habits();
  expect(raising).toEqual({
    all: { afterLoss: { bets: 3, raised: 1 }, afterWin: { bets: 1, raised: 1 } },
    large: { afterLoss: { bets: 1, raised: 0 }, afterWin: { bets: 0, raised: 0 } },
    largeFrom: 2000,
  });
  expect(usualStakes.map(({ median }) => median)).toEqual([200, 7]);
});

test("the worst sitting is the one that lost most", () => {
  const start = Date.parse("2025-02-01T00:41Z");
  expect(NIGHT.story().sittings.worst).toEqual({ start, end: start, net: -200 });
});

test.each([
  ["Live - Mega Wheel", "live"],
  ["Sweet Bonanza CandyLand Live", "live"],
  ["Speed Baccarat 2", "live"],
  ["Dead or Alive", "other-studio"],
  ["Live Wire Gems", "other-studio"],
])("%s is counted under %s", (title, section) => {
  expect(auditOfSpins([["03-01T10:00", 1, 0, title]]).dollars().sections[0].key).toBe(section);
});

test.each([
  [11, "mismatch", -11_989, 0],
  [9999, "mismatch", -2001, 0],
  [10_000, "unchecked", 0, 2000],
])(
  "a $12,000 win that was paid $%d is a %s, and luck is the same either way",
  (payout, verdict, underpaid, inDoubt) => {
    const { audit, report, rows } = auditOf([
      recordOf("dice", {}, { ...paying(2), amount: 6000, value: 6000, payout }),
    ]);
    const { ledger } = audit.dollars();
    expect([rows[0].payout.verdict, report.owed.inDoubt.dollars]).toEqual([verdict, inDoubt]);
    expect(ledger).toMatchObject({ underpaid, unmeasured: 0 - inDoubt });
    for (const net of [ledger.house + ledger.luck, audit.luck().net]) expect(net).toBeCloseTo(6000, 6);
  },
);
