import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { NEWER, NEWER_SEEDS, newerRecord } from "./guessed.fixtures.ts";
import { auditOf, paying } from "./records.fixtures.ts";

const audited = (...records) => auditOf(records, NEWER_SEEDS);
const DOUBT = { verdict: "unchecked", reason: "guessed-shape", recorded: expect.anything() };

describe.each(Object.entries(NEWER))("%s", (game, [key, , multiplier, tampered]) => {
  test("a true record agrees, and is no trial", () => {
    const { audit, report } = audited(newerRecord(game));
    expect(report).toMatchObject({ verified: 1, payoutMatch: 1, misread: [], samples: [] });
    expect(audit.rigging().bets).toBe(0);
  });

  test("a changed outcome is a doubt", () => {
    expect(audited(newerRecord(game, tampered)).rows[0].outcome).toMatchObject(DOUBT);
  });

  test("a changed payout is a doubt, even in the sum alone", () => {
    const wrong = paying(multiplier / 2 || 1);
    for (const changes of [wrong, { payout: wrong.payout }]) {
      expect(audited(newerRecord(game, {}, changes)).rows[0].payout).toMatchObject(DOUBT);
    }
  });

  test("no value in any field of its state makes a mismatch, or a crash", () => {
    const anything = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.nat(40),
      fc.double({ min: 0, max: 1 }),
      fc.array(fc.nat(9)),
    );
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(newerRecord(game)[key])), anything, (name, value) => {
        expect(audited(newerRecord(game, { [name]: value })).report).toMatchObject({ total: 1, findings: 0 });
      }),
    );
  });
});

test.each(["cases", "tarot", "packs", "darts"])(
  "%s is held to the seeds by its multiplier, whatever its state",
  (game) => {
    const bare = { [NEWER[game][0]]: { difficulty: "easy" } };
    const [honest, halved] = [{}, paying(NEWER[game][2] / 2)].map(
      (paid) => audited(newerRecord(game, {}, { ...bare, ...paid })).rows[0],
    );
    expect([honest.outcome.verdict, honest.payout.reason, halved.outcome.reason]).toEqual([
      "match",
      "unreadable",
      "guessed-shape",
    ]);
  },
);

test("a case cannot be paid a prize that its table lacks", () => {
  expect(auditOf([newerRecord("cases", { result: 0.123 }, paying(0.123))], "").report.payoutMatch).toBe(0);
});

test("when most of a game's records disagree, the report says that they may be misread", () => {
  const wrong = (id) => newerRecord("cases", { result: 0.4 }, { id });
  const right = (id) => newerRecord("cases", {}, { id });
  expect(audited(wrong("a"), wrong("b"), right("c")).report.misread).toEqual(["cases"]);
  expect(audited(wrong("a"), right("b"), right("c")).report.misread).toEqual([]);
});

test("a shape that cannot be read is offered once, with no id or address", () => {
  const state = {
    lane: 3,
    cards: [{ id: 17 }],
    roundId: "r-1",
    ref: "00000000-0000-4000-8000-000000000007",
    from: "192.0.2.1",
    user: { name: "ana" },
  };
  const odd = (id) => newerRecord("pump", {}, { id, statePump: state });
  expect(audited(odd("a"), odd("b")).report.samples).toEqual([
    {
      game: "pump",
      state: '{"statePump":{"lane":3,"cards":[{"id":17}],"roundId":"…","ref":"…","from":"…","user":"…"}}',
    },
  ]);
});
