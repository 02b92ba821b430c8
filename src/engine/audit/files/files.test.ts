import { gzipSync } from "node:zlib";
import { Zip, ZipPassThrough, zipSync } from "fflate";
import { expect, test } from "vitest";
import { Audit } from "../audit.ts";
import { ALL_RECORDS, ALL_SEEDS, auditOf, paying, RECORDS, recordOf, seedOf } from "../records.fixtures.ts";
import { isDamaged, MAX_FILE_SIZE, MAX_TOTAL_SIZE } from "./file-report.ts";
import { toKeep } from "./kept-file.ts";
import { readManifest, saveAudit } from "./saved-audit.ts";
import { unpack } from "./unpack.ts";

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

const bytes = (text) => new Uint8Array(Buffer.from(text));

function unpacked(packed, left = MAX_TOTAL_SIZE) {
  return [...unpack("in", packed, { left })].map(({ name, problem, bytes: content }) => [
    name,
    problem ?? Buffer.from(content).toString(),
  ]);
}

test("zips and gzips open at any depth, without their litter", () => {
  const zip = zipSync({
    "year/": new Uint8Array(),
    "year/.DS_Store": bytes("x"),
    "__MACOSX/year/._a.json": bytes("x"),
    "year/Thumbs.db": bytes("x"),
    "year/año\\a.json": bytes("A"),
    "b.json.gz": gzipSync("B"),
    "inner.zip": zipSync({ "c.json": [bytes("C"), { level: 0 }] }),
    "empty.json": new Uint8Array(),
    "old.rar": bytes("Rar!\x1a\x07\x00"),
  });
  expect(unpacked(zip)).toEqual([
    ["in/year/año/a.json", "A"],
    ["in/b.json.gz", "B"],
    ["in/inner.zip/c.json", "C"],
    ["in/empty.json", ""],
    ["in/old.rar", "extract-first"],
  ]);
});

test.each([
  ["a cut zip", zipSync({ a: bytes(LINES) }).slice(0, -60), "bad-package"],
  ["a cut gzip", gzipSync(LINES).subarray(0, -200), "bad-package"],
  ["an empty zip", zipSync({}), "no-bets"],
  ["a 7z", Uint8Array.of(0x37, 0x7a, 0xbc, 0xaf, 0x27, 0x1c), "extract-first"],
])("%s is named", (_, packed, problem) => {
  expect(unpacked(packed)).toEqual([["in", problem]]);
});

test("a streamed zip whose data holds a zip's own signature still opens", () => {
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [name, content] of [
    ["inner.zip", zipSync({ "a.json": bytes("A") })],
    ["b.json", bytes("B")],
  ]) {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(content, true);
  }
  zip.end();
  expect(unpacked(Buffer.concat(pieces)).sort()).toEqual([
    ["in/b.json", "B"],
    ["in/inner.zip/a.json", "A"],
  ]);
});

/** Rewrites the unpacked size that a zip of one file declares, in its header and in its directory. */
function declaring(size, zip) {
  const patched = Buffer.from(zip);
  patched.writeUInt32LE(size, 22);
  patched.writeUInt32LE(size, patched.lastIndexOf("PK\x01\x02") + 24);
  return patched;
}

test("the limits are on unpacked bytes, whatever a package declares", () => {
  const blank = new Uint8Array(100_000);
  expect(unpacked(zipSync({ a: blank, b: blank }), 199_999)).toEqual([["in", "over-total"]]);
  expect(unpacked(gzipSync(blank), 99_999)).toEqual([["in", "over-total"]]);
  expect(unpacked(declaring(5, zipSync({ a: blank })), 99_999)).toEqual([["in", "over-total"]]);
  const stored = zipSync({ a: blank }, { level: 0 });
  expect(unpacked(declaring(MAX_FILE_SIZE + 1, stored))).toEqual([["in/a", "too-large"]]);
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
  const { type: _, [RECORDS[game][0]]: state, ...fields } = recordOf(game);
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

test("a saved audit opens to the same bets and seeds", () => {
  const manifest = { seeds: ALL_SEEDS.split("\n"), problems: [{ name: "cut.json", problem: "truncated" }] };
  const files = [toKeep("x.zip/day.json", json(FIRST)), toKeep("../day.json", json(SECOND))];
  const saving = saveAudit(manifest);
  const [[, saved], ...days] = unpacked(Buffer.concat([...files.flatMap(saving.add), ...saving.end()]));
  expect([readManifest(saved), days.map(([name]) => name)]).toEqual([
    { version: 1, ...manifest },
    ["in/day.json", "in/day-2.json"],
  ]);
  expect(auditOf(days.map(([, text]) => text).join("")).report).toEqual(auditOf(ALL_RECORDS).report);
  expect(readManifest('{"version":2}')).toBe("newer");
});
