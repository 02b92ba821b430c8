import { expect, test } from "vitest";
import { auditOf } from "../records.fixtures.ts";

const spin = (at, net, changes) => ({
  ...{ id: `${at} ${net}`, type: "thirdparty", gameName: "Sweet Bonanza", provider: "Prágmatic" },
  ...{
    createdAt: Date.parse(at),
    currency: "usdt",
    amount: 100,
    value: 100,
    payout: 100 + net,
    payoutMultiplier: 1 + net / 100,
  },
  ...changes,
});
const auditWith = (...bets) => auditOf(bets, "").audit;
const netsByDay = (audit, timeZone) =>
  Object.fromEntries(audit.story({ timeZone }).days.map(({ day, net }) => [day, net]));

const EVENING = auditWith(
  spin("2025-01-31T22:00Z", 50),
  spin("2025-01-31T22:30Z", -20),
  spin("2025-01-31T23:00:01Z", -100),
  spin("2025-02-01T03:00Z", -10),
  spin("2025-02-01T03:10Z", 400),
  spin("2025-02-01T04:30Z", 0, { amount: 0, value: 0, payout: 0 }),
);

test("a pause of over half an hour ends a sitting, and a bet of nothing is in none", () => {
  expect(EVENING.story().sittings).toMatchObject({
    count: 3,
    ahead: 2,
    hours: expect.closeTo(2 / 3),
    longest: 0.5,
  });
});

test("the biggest bets, the net without the best, and the largest fall", () => {
  const { best, worst, ...story } = EVENING.story();
  expect([best, worst].map((bets) => bets.map(({ net }) => net))).toEqual([
    [400, 50],
    [-100, -20, -10],
  ]);
  expect(story).toMatchObject({
    netWithoutBest: -130,
    drawdown: 130,
    fall: { from: Date.parse("2025-01-31T22:00Z"), to: Date.parse("2025-02-01T03:00Z") },
  });
});

test.each([
  ["UTC", { "2025-01-31": -70, "2025-02-01": 390 }, 2],
  ["America/Lima", { "2025-01-31": 320 }, 1],
  ["Europe/Madrid", { "2025-01-31": 30, "2025-02-01": 290 }, 2],
  ["Asia/Kolkata", { "2025-02-01": 320 }, 1],
])("days, months and the filter all go by the clocks of %s", (timeZone, days, months) => {
  expect(netsByDay(EVENING, timeZone)).toEqual(days);
  expect(EVENING.dollars({ timeZone }).months).toHaveLength(months);
  for (const [day, net] of Object.entries(days))
    expect(EVENING.dollars({ from: day, to: day, timeZone }).net).toBe(net);
});

test("the days on which Madrid's clocks change have 23 and 25 hours", () => {
  const edges = [
    "03-29T22:59",
    "03-29T23:00",
    "03-30T21:59",
    "03-30T22:00",
    "10-25T21:59",
    "10-25T22:00",
    "10-26T22:59",
    "10-26T23:00",
  ];
  const audit = auditWith(...edges.map((time, place) => spin(`2025-${time}Z`, 2 ** place)));
  expect(netsByDay(audit, "Europe/Madrid")).toEqual({
    ...{ "2025-03-29": 1, "2025-03-30": 2 + 4, "2025-03-31": 8 },
    ...{ "2025-10-25": 16, "2025-10-26": 32 + 64, "2025-10-27": 128 },
  });
});

test("where the clocks change at midnight, the hour that is repeated stays in its day", () => {
  // Santiago went from 24:00 back to 23:00 on 5 April 2025, at 03:00 UTC.
  const audit = auditWith(spin("2025-04-06T03:30Z", 1), spin("2025-04-06T04:00Z", 2));
  expect(netsByDay(audit, "America/Santiago")).toEqual({ "2025-04-05": 1, "2025-04-06": 2 });
});

test("a zone that does not exist is refused", () => {
  expect(() => EVENING.story({ timeZone: "Mars/Olympus" })).toThrow(
    expect.objectContaining({ code: "not-a-time-zone" }),
  );
});

test("the list sorts either way, with bets that lack the figure last", () => {
  const audit = auditWith(
    spin("2025-01-01", 10, { id: "a" }),
    spin("2025-01-02", 0, { id: "no value", currency: "btc", value: undefined }),
    spin("2025-01-03", -50, { id: "b", value: 300 }),
    spin("2025-01-04", 90, { id: "c", value: 1 }),
  );
  const ids = (sort, descending) =>
    audit
      .bets({ sort, descending })
      .rows.map(({ id }) => id)
      .join();
  expect([ids("date", true), ids("stake"), ids("net"), ids("net", true), ids("multiplier", true)]).toEqual([
    "c,b,no value,a",
    "c,a,b,no value",
    "b,c,a,no value",
    "a,c,b,no value",
    "c,a,no value,b",
  ]);
});

test("a search finds a title or a provider however it is typed", () => {
  const found = ["Sweet Bonanza", " sweetbonanza", "BONANZA", "pragmatic", "Olympus"].map(
    (search) => EVENING.bets({ search }).count,
  );
  expect(found).toEqual([6, 6, 6, 6, 0]);
});

test("slots, live tables and sports are told apart", () => {
  const audit = auditWith(
    spin("2025-01-01", 1),
    spin("2025-01-02", 2, { type: "evolution" }),
    spin("2025-01-03", 4, { type: "sportsbook" }),
  );
  expect(Object.fromEntries(audit.dollars().sections.map(({ key, net }) => [key, net]))).toEqual({
    "other-studio": 1,
    live: 2,
    sports: 4,
  });
});
