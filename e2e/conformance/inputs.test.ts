import { expect, test } from "vitest";
import { isDamaged, MAX_TOTAL_SIZE } from "../../src/engine/audit/files/file-report.ts";
import { unpack } from "../../src/engine/audit/files/unpack.ts";
import { Audit } from "../../src/engine/index.ts";
import { bytesOf, GENERATED_SEED } from "./reference.ts";

function reportOn(names, seeds = GENERATED_SEED) {
  const audit = new Audit();
  for (const { name, bytes } of names.flatMap((each) => [
    ...unpack(each, bytesOf("inputs", each), { left: MAX_TOTAL_SIZE }),
  ])) {
    audit.addFile(name, Buffer.from(bytes).toString());
  }
  const report = audit.report(seeds);
  return { ...report, complete: !report.files.some(isDamaged) };
}

const RESULTS = [
  ["two-days.zip", 16],
  ["day.json.gz", 16],
  ["two-days-joined.json", 16],
  ["one-per-line.jsonl", 16],
  ["under-a-key.json", 16],
  ["api-lookup.json", 1, ""],
  ["bot-log.json", 1],
  ["newer-games.json", 56],
];

test.each(RESULTS)("%s gives %i verified and well paid, in a complete report", (name, count, seeds) => {
  expect(reportOn([name], seeds)).toMatchObject({
    total: count,
    verified: count,
    payoutMatch: count,
    complete: true,
  });
});

test("a downloader's summary is named, and leaves the report complete", () => {
  const report = reportOn(["two-days.zip", "bet-archive-summary.json"]);
  expect([report.verified, report.complete, report.files.at(-1).problem]).toEqual([16, true, "foreign"]);
});

test("all of them together hold 72 bets, and no finding", () => {
  expect(reportOn(RESULTS.map(([name]) => name))).toMatchObject({ total: 72, verified: 72, findings: 0 });
});

test("fourteen pairs give 52 verified and 2 mismatches", () => {
  const seeds = bytesOf("inputs", "fourteen-pairs-seeds.txt").toString();
  expect(reportOn(["fourteen-pairs.json"], seeds)).toMatchObject({ verified: 52, mismatch: 2 });
});
