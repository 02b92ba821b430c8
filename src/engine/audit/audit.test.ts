import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Audit } from "./audit.ts";
import { EXAMPLE_SEED, exampleArchive } from "./example.ts";
import { ALL_RECORDS, auditOf, paying, RECORDS, recordOf, seedOf } from "./records.fixtures.ts";

const DICE = recordOf("dice");
const WRAPPED = ALL_RECORDS.map((data) => ({ id: "wrapper", user_id: "private-user", data }));
const INDENTED = JSON.stringify(ALL_RECORDS, null, "\t");

test.each([
  ["wrapped", JSON.stringify(WRAPPED)],
  ["with a byte-order mark", `\ufeff${INDENTED}\n`],
  ["with Windows line ends", INDENTED.replaceAll("\n", "\r\n")],
  [
    "with sorted keys",
    JSON.stringify(ALL_RECORDS.map((record) => Object.fromEntries(Object.entries(record).sort()))),
  ],
])("a file %s gives the same report", (_, text) => {
  const { report } = auditOf(text);
  expect(report).toMatchObject({ total: 15, verified: 15, payoutMatch: 15 });
  expect(report).toEqual(auditOf(ALL_RECORDS).report);
});

test("nothing personal is kept", () => {
  const { report, rows } = auditOf(WRAPPED);
  expect(JSON.stringify([report, rows])).not.toMatch(/192\.0\.2|private-user/);
});

test.each([
  [" \n", "empty"],
  ["[]", "no-bets"],
  [INDENTED.slice(0, -40), "truncated"],
  ["<html>", "foreign"],
  [JSON.stringify(ALL_RECORDS).slice(20), "truncated"],
  ["[INFO] hola", "foreign"],
  ['{"name":"x"}', "foreign"],
  ['[{"id":"1"}, 2]', "foreign"],
])("bad file %# is named, and the others are still audited", (text, problem) => {
  const { audit } = auditOf([DICE]);
  audit.addFile("bad.json", text);
  expect(audit.report()).toMatchObject({ total: 1, files: [{ records: 1 }, { name: "bad.json", problem }] });
});

test("a malformed record is counted and located", () => {
  expect(auditOf([null, DICE, { ...DICE, id: 7 }]).report).toMatchObject({
    total: 1,
    files: [{ records: 3, malformed: [1, 3] }],
  });
});

test("a repeat counts once; two contents under one id are a finding in either order", () => {
  expect(auditOf([DICE, { data: DICE }]).report).toMatchObject({
    total: 1,
    verified: 1,
    repeats: 1,
    conflicts: 0,
  });
  const other = recordOf("dice", { result: 99 });
  for (const records of [
    [DICE, other, other],
    [other, DICE, DICE],
  ]) {
    const { report, audit } = auditOf(records);
    expect(report).toMatchObject({
      total: 1,
      unchecked: 1,
      payoutMismatch: 0,
      conflicts: 1,
      repeats: 1,
      currencies: [],
    });
    expect(audit.bets({ show: "findings" }).rows[0].versions).toHaveLength(1);
  }
});

test.each([
  ["still open, before it was paid", { active: true, ...paying(0) }],
  ["still open, and otherwise the same", { active: true }],
  ["with no value in dollars", { value: undefined }],
])("a copy of a bet, %s, is no finding and changes no sum, whichever comes first", (_, changes) => {
  const won = { ...DICE, currency: "ltc", value: 100 };
  const copy = { ...won, ...changes };
  for (const records of [
    [won, copy],
    [copy, won],
  ]) {
    const { report, audit } = auditOf(records);
    expect(report).toMatchObject({ total: 1, verified: 1, findings: 0, repeats: 1 });
    expect(audit.dollars().net).toBe(100);
  }
});

test("a seed that no hash vouches for raises a doubt, and accuses nobody", () => {
  const { report } = auditOf([{ ...DICE, serverSeedHash: undefined, serverSeed: "a".repeat(64) }], "");
  expect(report).toMatchObject({ mismatch: 0, findings: 0, doubts: 1 });
});

test("a nonce used twice is a finding; a gap is only information", () => {
  const { report } = auditOf([DICE, { ...DICE, id: "twin" }, { ...DICE, id: "later", nonce: 4 }], "");
  expect(report).toMatchObject({ reusedNonces: 2, pairs: [{ total: 3, nonces: [0, 4], absent: 3 }] });
});

const SEED = seedOf("limbo");
const LIMBO = recordOf("limbo");

test.each([
  `Server Seed\n${SEED}\nServer Seed (Hashed)\n${LIMBO.serverSeedHash}`,
  `{"seed":"${SEED.toUpperCase()}"}`,
  `Server Seed${SEED}Client`,
  `${SEED.slice(0, 40)}\r\n${SEED.slice(40)}`,
  `0x${SEED.slice(0, 9)}\u200b${SEED.slice(9)}`,
])("finds the seed in %j", (text) => {
  expect(auditOf([LIMBO], text).report).toMatchObject({ verified: 1, strays: [] });
});

test("reports a seed that fits no bet, and a hash pasted in its place", () => {
  expect(auditOf([LIMBO], `${"b".repeat(64)} ${LIMBO.serverSeedHash}`).report.strays).toEqual([
    { text: "b".repeat(64), isHash: false },
    { text: LIMBO.serverSeedHash, isHash: true },
  ]);
  expect(auditOf([LIMBO], "hola").report.strays).toEqual([{ text: "hola", isHash: false }]);
});

test("seeds come and go without parsing again, and reach files added later", () => {
  const { audit } = auditOf([LIMBO], "");
  const parse = vi.spyOn(JSON, "parse");
  expect([SEED, "", SEED].map((seeds) => audit.report(seeds).verified)).toEqual([1, 0, 1]);
  expect(parse).not.toHaveBeenCalled();
  parse.mockRestore();
  audit.addFile("next.json", JSON.stringify([{ ...LIMBO, id: "next", nonce: 1 }]));
  expect(audit.report(SEED)).toMatchObject({ verified: 1, mismatch: 1 });
});

test("currencies are never mixed, and a rejected bet stakes nothing", () => {
  const slot = { id: "a", type: "softswiss", currency: "btc", amount: 1, payout: 3, expectedAmount: 0.04 };
  const { currencies } = auditOf([
    recordOf("wheel"),
    recordOf("limbo", { multiplierTarget: 2 }, paying(0)),
    slot,
    { ...slot, id: "b", type: "sportsbook", status: "rejectedOddsChanged" },
  ]).report;
  expect(currencies).toMatchObject([
    { currency: "usdt", bets: 2, staked: 4, returned: 6, rtp: 1.5, expectedRtp: expect.closeTo(0.99, 6) },
    {
      currency: "btc",
      bets: 1,
      rtp: 3,
      expectedRtp: 0.96,
      curve: [{ actual: 0 }, { actual: 2, expected: expect.closeTo(-0.04) }],
    },
  ]);
});

test("an expected RTP is given only where every bet has one", () => {
  const { currencies } = auditOf([
    DICE,
    { id: "s", type: "sportsbook", currency: "usdt", amount: 998, payout: 0 },
  ]).report;
  expect(currencies).toMatchObject([{ staked: 1000, rtp: 0.004, expectedRtp: undefined, curve: [] }]);
});

test("the list filters by verdict, game, id and nonce", () => {
  const { audit } = auditOf([recordOf("dice", { result: 1 }), LIMBO, recordOf("keno")]);
  const games = (query) => audit.bets(query).rows.map((row) => row.game);
  expect(
    [{ show: "findings" }, { game: "keno" }, { search: "1.000.001" }, { search: "15600" }].map(games),
  ).toEqual([["dice"], ["keno"], ["limbo"], ["limbo"]]);
});

test("the example holds one short payout and nothing else wrong, and is an ordinary loss", () => {
  const { audit, report } = auditOf(exampleArchive(), EXAMPLE_SEED);
  expect(report).toMatchObject({ total: 720, verified: 600, payoutMatch: 599, payoutMismatch: 1 });
  expect([audit.rigging().verdict, audit.dollars().net < 0, audit.dollars().months.length]).toEqual([
    "ordinary",
    true,
    3,
  ]);
  expect(Math.abs(audit.luck().worse - 0.5)).toBeLessThan(0.4);
});

test("no JSON value crashes the reader or counts as verified", () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.constantFrom(...Object.keys(RECORDS)), (value, game) => {
      const audit = new Audit();
      for (const file of [
        value,
        [value],
        [{ data: value }],
        [recordOf(game, {}, { [RECORDS[game].key]: value })],
      ]) {
        audit.addFile("any.json", JSON.stringify(file));
      }
      expect(audit.report(seedOf(game))).toMatchObject({
        verified: 0,
        mismatch: 0,
        payoutMatch: 0,
        payoutMismatch: 0,
      });
    }),
    { numRuns: 500 },
  );
});

function pathsIn(value, path = []) {
  const children = typeof value === "object" ? Object.entries(value) : [];
  return [path, ...children.flatMap(([key, child]) => pathsIn(child, [...path, key]))];
}

test("no JSON value in any one place crashes the audit, or verifies in place of the outcome", () => {
  const places = Object.keys(RECORDS).flatMap((game) =>
    pathsIn(recordOf(game))
      .slice(1)
      .map((path) => [game, path]),
  );
  const anything = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -1, max: 60 }));
  const OUTCOMES =
    /^(nonce|clientSeed|serverSeedHash|state\w+,(result|path|_mines|drawnNumbers|hand|_rounds|initialHand|_remaining))/;
  fc.assert(
    fc.property(fc.constantFrom(...places), anything, ([game, path], value) => {
      const record = structuredClone(recordOf(game));
      const parent = path.slice(0, -1).reduce((node, key) => node[key], record);
      fc.pre(parent[path.at(-1)] !== value);
      parent[path.at(-1)] = value;
      const { report } = auditOf([record], seedOf(game));
      expect(report.total).toBe(report.verified + report.mismatch + report.unchecked);
      // Another nonce or client seed can give the same pocket or segment by honest chance.
      const byChance = path.length === 1 && typeof value === typeof recordOf(game)[path[0]];
      if (OUTCOMES.test(path.join()) && !byChance) expect(report.verified).toBe(0);
    }),
    { numRuns: 3000 },
  );
});

test("no figure in any one place makes an answer that is not a number", () => {
  function expectFinite(key, value) {
    if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
    return value;
  }
  const records = ALL_RECORDS.flatMap((clean) =>
    pathsIn(clean).flatMap((path) =>
      [1e200, 1e15, 1e-18, 1e-320].flatMap((figure) => {
        const record = structuredClone(clean);
        const parent = path.slice(0, -1).reduce((node, key) => node[key], record);
        if (typeof parent[path.at(-1)] !== "number") return [];
        parent[path.at(-1)] = figure;
        return { ...record, id: `${clean.id} ${path} ${figure}` };
      }),
    ),
  );
  const { audit, report, rows } = auditOf(records);
  expect(report.total).toBeGreaterThan(500);
  JSON.stringify([report, rows, audit.dollars(), audit.luck(), audit.rigging()], expectFinite);
});

test("an underpaid bet is not listed as verified", () => {
  const { audit } = auditOf([recordOf("wheel", {}, paying(1)), LIMBO]);
  expect(audit.bets({ show: "verified" }).rows.map((row) => row.game)).toEqual(["limbo"]);
});

test("each content of a conflicting id is written out once, however many there are", () => {
  const text = JSON.stringify(Array.from({ length: 400 }, (_, payout) => ({ ...DICE, payout })));
  const stringify = vi.spyOn(JSON, "stringify");
  const audit = new Audit();
  audit.addFile("a.json", text);
  const calls = stringify.mock.calls.length;
  stringify.mockRestore();
  expect([calls, audit.bets().rows[0].versions.length]).toEqual([400, 399]);
});

test("a report with no argument keeps the seeds, and a misspelt key is no query", () => {
  const { audit } = auditOf([recordOf("dice")]);
  expect([audit.report().verified, audit.report("").verified]).toEqual([1, 0]);
  for (const method of ["bets", "dollars", "coins", "luck", "story", "result"])
    expect(() => audit[method]({ timezone: "UTC" })).toThrow("timezone: unknown-key");
});
