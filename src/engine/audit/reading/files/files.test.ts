import { expect, test } from "vitest";
import { Audit } from "../../audit.ts";
import { ALL_RECORDS, auditOf, paying, RECORDS, recordOf, seedOf } from "../../records.fixtures.ts";
import { isDamaged } from "./file-report.ts";
import { toKeep } from "./kept-file.ts";

const json = JSON.stringify;
const [FIRST, SECOND] = [ALL_RECORDS.slice(0, 7), ALL_RECORDS.slice(7)];
const WRAPPED = ALL_RECORDS.map((data) => ({ id: "wrapper", user_id: "private-user", data }));
const LINES = ALL_RECORDS.map((record) => json(record)).join("\r\n");

test.each([
  ["days joined end to end", json(FIRST) + json(SECOND)],
  [
    "days joined with their marks, and an empty one",
    `\ufeff${json(FIRST)}\r\n\ufeff[]\n${json(SECOND, null, 1)}`,
  ],
  ["JSON Lines", `${LINES}\r\n\r\n`],
  ["wrapped JSON Lines", WRAPPED.map((record) => json(record)).join("\n")],
  ["an array of days", json([FIRST, [], SECOND])],
  ["an array under a key", json({ owner: { id: "1", type: "vip" }, notes: ["x"], value: WRAPPED })],
  ["days under their dates", json({ days: { "2025-01-01": FIRST, "2025-01-02": SECOND } })],
])("%s give the bets of a plain archive", (_, text) => {
  expect(auditOf(text).report).toEqual(auditOf(ALL_RECORDS).report);
});

test("a log whose last line is cut keeps its whole lines, and says that it is cut", () => {
  const { report } = auditOf(LINES.slice(0, -30));
  expect([report.verified, report.files[0].problem, isDamaged(report.files[0])]).toEqual([
    14,
    "truncated",
    true,
  ]);
});

test.each([
  ['{"archivesSaved":2,"failures":[]}', false],
  ["[]", false],
  ["<html>", false],
  ["", true],
  ['{"value":[{"id":', true],
])("%j may hide bets: %s", (text, damaged) => {
  expect(isDamaged(new Audit().addFile("a", text))).toBe(damaged);
});

test.each([
  ["bet-archive (2).json", "<html>", "truncated"],
  ["bet-archive.json", "\0".repeat(900), "empty"],
  ["june.zip", "<html>", "bad-package"],
  ["deep.json", `${"[".repeat(20_000)}${json(FIRST)}${"]".repeat(20_000)}`, "too-deep"],
])("%s that gives no bets is damaged (%#)", (name, text, problem) => {
  const file = new Audit().addFile(name, text);
  expect([file.problem, isDamaged(file), toKeep(name, text)]).toEqual([problem, true, { name, problem }]);
});

test("a long run of spaces before a byte-order mark is read, where a quadratic search would never end", () => {
  expect(auditOf(`${json(FIRST)}${" ".repeat(3_000_000)}\ufeff${json(SECOND)}`).report.verified).toBe(15);
});

const lines = (records) => records.map((record) => json(record)).join("\n");
const CUT = json(FIRST).slice(0, -200);
const CUT_IN_SECOND_DAY = `${json(FIRST)}[{"i`;

test.each([
  ["the same day, whole", CUT, json(FIRST), true],
  ["the same day in another layout", CUT, lines(FIRST), true],
  ["the whole log", lines(FIRST).slice(0, -30), lines(FIRST), true],
  ["both days", CUT_IN_SECOND_DAY, json(ALL_RECORDS), true],
  ["another day", CUT, json(SECOND), false],
  ["an earlier, shorter download of that day", CUT, json(FIRST.slice(0, 3)), false],
  ["only the day before the cut", CUT_IN_SECOND_DAY, json(FIRST), false],
  ["another cut copy", CUT, json(FIRST).slice(0, -1), false],
  ["anything, if not even its first bet is left", '[{"i', json(FIRST), false],
])("a cut file is mended by %s: %#", (_, cut, other, isMended) => {
  for (const texts of [
    [cut, other],
    [other, cut],
  ]) {
    const audit = new Audit();
    for (const text of texts) audit.addFile("bet-archive.json", text);
    expect(audit.report().files.some(isDamaged)).toBe(!isMended);
  }
});

const DEEP = `${"[".repeat(20_000)}${"]".repeat(20_000)}`;

test.each([
  ["nested 20,000 deep", json(recordOf("dice", {}, { id: "x", stateDice: "?" })).replace('"?"', DEEP)],
  ["of an unknown game, as deep", `{"id":"x","type":"casino","stateNew":${DEEP}}`],
  ["with a stake of 1e200", json(recordOf("dice", {}, { id: "x", amount: 1e200, value: 1e200 }))],
  ["with a payout of 1e999", '{"id":"x","type":"thirdparty","amount":1,"value":1,"payout":1e999}'],
  ["with a stake of 1e-320", '{"id":"x","type":"thirdparty","amount":1e-320,"value":1,"payout":1}'],
])("a record %s is refused by its place, also once kept, and the rest are answered for", (_, record) => {
  const text = `[${record},${json(ALL_RECORDS).slice(1)}`;
  for (const given of [text, toKeep("a", text).json]) {
    const { report, audit } = auditOf(given);
    expect(report).toMatchObject({ total: 15, verified: 15, files: [{ malformed: [1], pastLimits: [1] }] });
    expect(audit.dollars().staked).toBe(30);
  }
});

const DICE = recordOf("dice");
const { id, iid, nonce, clientSeed, serverSeedHash, amount, payout, payoutMultiplier, currency } = DICE;
const MONEY = { id, amount, payout, payoutMultiplier, currency, game: "dice", state: DICE.stateDice };
const lookUp = (seed, changes) => ({
  data: {
    bet: {
      iid,
      bet: {
        ...MONEY,
        nonce,
        updatedAt: "Thu, 01 Jan 2026 00:00:00 GMT",
        clientSeed: { seed: clientSeed },
        serverSeed: { seed, seedHash: serverSeedHash },
        ...changes,
      },
    },
  },
});
const LOGGED = {
  ...MONEY,
  nonce,
  clientSeed,
  serverSeedHashed: serverSeedHash,
  dateTime: "2022-05-01T00:00:00.000Z",
};

test("a bet looked up in the API verifies by the seed that it carries, only if that hashes right", () => {
  const { report, rows } = auditOf(json(lookUp(seedOf("dice"))), "");
  expect([report.verified, rows[0].iid, rows[0].time]).toEqual([1, iid, Date.UTC(2026, 0, 1)]);
  expect(auditOf(json(lookUp("another seed")), "").report).toMatchObject({
    unchecked: 1,
    strays: [{ text: "another seed", carried: true }],
  });
  expect(auditOf(json(lookUp("")), "").report).toMatchObject({ unchecked: 1, strays: [] });
});

test("a bot's log verifies; a simulation does too, but is known to have promised nothing", () => {
  const simulated = { ...LOGGED, id: undefined, serverSeedHashed: undefined, serverSeed: seedOf("dice") };
  expect(auditOf([LOGGED]).report).toMatchObject({ verified: 1, pairs: [{ committed: true }] });
  expect(auditOf([simulated], "").report).toMatchObject({ verified: 1, pairs: [{ committed: false }] });
});

test("the reply to placing a bet has its payout checked, and no more", () => {
  expect(auditOf(json({ diceRoll: MONEY })).report).toMatchObject({ payoutMatch: 1, unchecked: 1 });
});

test.each([
  ["mines", "mines", ({ _mines, ...state }) => ({ ...state, mines: _mines })],
  ["dragon-tower", "tower", ({ _rounds, ...state }) => ({ ...state, rounds: _rounds })],
  [
    "hilo",
    "hilo",
    () => ({
      startCard: { rank: "2", suit: "D" },
      rounds: [{ card: { rank: "8", suit: "D" }, guess: "higherEqual" }],
    }),
  ],
  ["scarab-spin", "slots", (state) => state],
])("%s is read with the API's names", (game, name, rename) => {
  const { type: _, [RECORDS[game].key]: state, ...fields } = recordOf(game);
  expect(auditOf([{ ...fields, game: name, state: rename(state) }]).report).toMatchObject({
    verified: 1,
    payoutMatch: 1,
  });
});

test("a Crash bet from the API opens on its round", () => {
  const game = { hash: { hash: "a".repeat(64) }, seed: { seed: "salt" } };
  const [row] = auditOf([
    {
      __typename: "MultiplayerCrashBet",
      id,
      game,
      result: "autocashout",
      cashoutAt: 2,
      amount: 2,
      ...paying(2),
    },
  ]).rows;
  expect(row).toMatchObject({
    payout: { verdict: "match" },
    outcome: { reason: "round-in-verifier" },
    settings: { hash: "a".repeat(64), salt: "salt", target: 2 },
  });
});

test("copies of an archived bet count once in any order, and conflict only where they contradict it", () => {
  const copies = [{ diceRoll: MONEY }, LOGGED, lookUp(""), DICE];
  for (const records of [copies, copies.toReversed()]) {
    const { report, audit } = auditOf(records);
    expect([report.verified, report.repeats, report.findings, audit.dollars().staked]).toEqual([1, 3, 0, 2]);
  }
  expect(auditOf([DICE, lookUp("", { payout: 0 })]).report.conflicts).toBe(1);
});

test("what is kept has no address or user, and every other field", () => {
  const future = {
    ...DICE,
    flip: 1,
    stateFuture: { player: [1], debits: [{ userId: "private-user", clientIp: "192.0.2.9", sum: 5 }] },
  };
  const { ip: _, userId: __, ...rest } = future;
  expect(JSON.parse(toKeep("a", json([{ user_id: "private-user", data: future }, 7])).json)).toEqual([
    { data: { ...rest, stateFuture: { player: [1], debits: [{ sum: 5 }] } } },
    7,
  ]);
  expect(toKeep("a", '{"password":"x"}')).toEqual({ name: "a", problem: "foreign" });
});

test.each([0, 3])("a log whose line %d is torn keeps every other line, also once kept", (torn) => {
  const text = LINES.split(/\r?\n/)
    .map((line, place) => (place === torn ? line.slice(torn ? 0 : 40, -30) : line))
    .join("\n");
  const kept = toKeep("log.jsonl", text);
  expect([auditOf(text).report.verified, auditOf(kept.json).report.verified, kept.problem]).toEqual([
    14,
    14,
    "truncated",
  ]);
});

test("sums in quotes are read as sums", () => {
  const { audit, report } = auditOf([
    recordOf("dice", {}, { amount: "2", value: "2.00", payout: "4", payoutMultiplier: "2" }),
  ]);
  expect([report.payoutMatch, audit.dollars().net]).toEqual([1, 2]);
});
