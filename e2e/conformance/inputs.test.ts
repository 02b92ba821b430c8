import { expect, test } from "vitest";
import { isDamaged } from "../../src/engine/audit/reading/files/file-report.ts";
import { Audit } from "../../src/engine/index.ts";
import { reportOnFiles } from "../../src/input/files/files.fixtures.ts";
import { bytesOf, GENERATED_SEED } from "./reference.ts";

async function reportOn(names, seeds = GENERATED_SEED) {
  const report = await reportOnFiles(
    Object.fromEntries(names.map((name) => [name, bytesOf("inputs", name)])),
    seeds,
  );
  return { ...report, complete: !report.files.some(isDamaged) };
}

const RESULTS = [
  ["two-days.zip", 16],
  ["one-name-twice.zip", 16],
  ["day.json.gz", 16],
  ["two-days-joined.json", 16],
  ["one-per-line.jsonl", 16],
  ["under-a-key.json", 16],
  ["api-lookup.json", 1, ""],
  ["bot-log.json", 1],

  ["newer-games.json", 56],
];

test.each(RESULTS)("%s gives %i verified and well paid, in a complete report", async (name, count, seeds) => {
  expect(await reportOn([name], seeds)).toMatchObject({
    total: count,
    verified: count,
    payoutMatch: count,
    complete: true,
  });
});

test("a downloader's summary is named, and leaves the report complete", async () => {
  const report = await reportOn(["two-days.zip", "bet-archive-summary.json"]);
  expect([report.verified, report.complete, report.files.at(-1).problem]).toEqual([16, true, "foreign"]);
});

test("all of them together hold 72 bets, and no finding", async () => {
  expect(await reportOn(RESULTS.map(([name]) => name))).toMatchObject({
    total: 72,
    verified: 72,
    findings: 0,
  });
});

test("fourteen pairs give 52 verified and 2 mismatches", async () => {
  const seeds = bytesOf("inputs", "fourteen-pairs-seeds.txt").toString();
  expect(await reportOn(["fourteen-pairs.json"], seeds)).toMatchObject({ verified: 52, mismatch: 2 });
});

test("a zip with one bit flipped is named as damaged, and accuses nobody", async () => {
  expect(await reportOn(["one-bit-flipped.zip"])).toMatchObject({
    total: 0,
    findings: 0,
    complete: false,
    files: [{ problem: "bad-package" }],
  });
});

function auditOf(...names) {
  const audit = new Audit();
  for (const name of names) audit.addFile(name, String(bytesOf("inputs", name)));
  return audit;
}

test("a bot's Chicken and Pump are verified, and have a cost in their dollar coin", async () => {
  expect(await reportOn(["bot-steps.json"])).toMatchObject({ total: 6, verified: 6, payoutMatch: 6 });
  expect(auditOf("bot-steps.json").dollars().staked).toBe(6);
});

test("the deposits and withdrawals add up, apart from a coin with no price", () => {
  expect(auditOf("Crypto Deposits.csv", "Crypto Withdrawals.csv").transfers()).toMatchObject({
    deposited: 200,
    withdrawn: 70,
    unpriced: 1,
    coins: expect.arrayContaining([expect.objectContaining({ currency: "ltc", unpriced: 1 })]),
  });
});
