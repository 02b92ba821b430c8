import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { auditOf, paying, recordOf, recordsOf, seedOf } from "../records.fixtures.ts";

const NEWER = recordsOf(true);
const NEWER_SEEDS = Object.keys(NEWER).map(seedOf).join("\n");
const audited = (...records) => auditOf(records, NEWER_SEEDS);
const DOUBT = { verdict: "unchecked", reason: "guessed-shape", recorded: expect.anything() };

describe.each(Object.entries(NEWER))("%s", (game, { key, pays: multiplier, tampered }) => {
  test("a true record agrees, and is no trial", () => {
    const { audit, report } = audited(recordOf(game));
    expect(report).toMatchObject({ verified: 1, payoutMatch: 1, misread: [], samples: [] });
    expect(audit.rigging().bets).toBe(0);
  });

  test("a changed outcome is a doubt", () => {
    expect(audited(recordOf(game, tampered)).rows[0].outcome).toMatchObject(DOUBT);
  });

  test("a changed payout is a doubt, even in the sum alone", () => {
    const wrong = paying(multiplier / 2 || 1);
    for (const changes of [wrong, { payout: wrong.payout }]) {
      expect(audited(recordOf(game, {}, changes)).rows[0].payout).toMatchObject(DOUBT);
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
      fc.property(fc.constantFrom(...Object.keys(recordOf(game)[key])), anything, (name, value) => {
        expect(audited(recordOf(game, { [name]: value })).report).toMatchObject({ total: 1, findings: 0 });
      }),
    );
  });
});

test.each(["cases", "tarot", "packs", "darts"])(
  "%s is held to the seeds by its multiplier, whatever its state",
  (game) => {
    const bare = { [NEWER[game].key]: { difficulty: "easy" } };
    const [honest, halved] = [{}, paying(NEWER[game].pays / 2)].map(
      (paid) => audited(recordOf(game, {}, { ...bare, ...paid })).rows[0],
    );
    expect([honest.outcome.verdict, honest.payout.reason, halved.outcome.reason]).toEqual([
      "match",
      "unreadable",
      "guessed-shape",
    ]);
  },
);

test("a case cannot be paid a prize that its table lacks", () => {
  expect(auditOf([recordOf("cases", { result: 0.123 }, paying(0.123))], "").report.payoutMatch).toBe(0);
});

test("when most of a game's records disagree, the report says that they may be misread", () => {
  const wrong = (id) => recordOf("cases", { result: 0.4 }, { id });
  const right = (id) => recordOf("cases", {}, { id });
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
  const odd = (id) => recordOf("pump", {}, { id, statePump: state });
  expect(audited(odd("a"), odd("b")).report.samples).toEqual([
    {
      game: "pump",
      state: '{"statePump":{"lane":3,"cards":[{"id":17}],"roundId":"…","ref":"…","from":"…","user":"…"}}',
    },
  ]);
});
