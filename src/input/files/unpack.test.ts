import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Zip, ZipPassThrough, zipSync } from "fflate";
import { expect, test } from "vitest";
import { isDamaged } from "../../engine/audit/reading/files/file-report.ts";
import { toKeep } from "../../engine/audit/reading/files/kept-file.ts";
import { ALL_RECORDS, ALL_SEEDS, seedOf } from "../../engine/audit/records.fixtures.ts";
import { randomFrom } from "../../engine/luck/history.fixtures.ts";
import { reportOnFiles } from "./files.fixtures.ts";
import { MAX_FILE_SIZE, MAX_TOTAL_SIZE } from "./limits.ts";
import { readManifest, SavedAudit } from "./saved-audit.ts";
import { unpack } from "./unpack.ts";

const bytes = (text) => new Uint8Array(Buffer.from(text));
const day = (from, to) => JSON.stringify(ALL_RECORDS.slice(from, to));
const fixture = (name) => readFileSync(`e2e/fixtures/${name}`);

async function unpacked(packed, name = "in", budget = { left: MAX_TOTAL_SIZE }) {
  const files = [];
  for await (const file of unpack(name, new Uint8Array(packed), budget))
    files.push([file.name, file.problem ?? Buffer.from(file.bytes).toString()]);
  return files;
}

/** As a program writes a zip whose sizes it does not know beforehand. Names may repeat. */
function streamedZip(...entries) {
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [name, content] of entries) {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(content, true);
  }
  zip.end();
  return Buffer.concat(pieces);
}

test("zips and gzips open at any depth, without their litter", async () => {
  const zip = zipSync({
    "year/": new Uint8Array(),
    "year/.DS_Store": bytes("x"),
    "__MACOSX/year/._a.json": bytes("x"),
    "year/Thumbs.db": bytes("x"),
    "year/año\\a.json": bytes("A"),
    "../b.json.gz": Buffer.concat([gzipSync("B"), gzipSync("b")]),
    "inner.zip": zipSync({ "c.json": [bytes("C"), { level: 0 }] }),
    "empty.json": new Uint8Array(),
    "old.rar": bytes("Rar!\x1a\x07\x00"),
  });
  expect(await unpacked(zip)).toEqual([
    ["in/year/año/a.json", "A"],
    ["in/../b.json.gz", "Bb"],
    ["in/inner.zip/c.json", "C"],
    ["in/empty.json", ""],
    ["in/old.rar", "extract-first"],
  ]);
});

test("entries of one name all come out, even with a zip's own signature in their data", async () => {
  expect(await unpacked(streamedZip(["a", zipSync({ b: bytes("B") })], ["a", bytes("A")]))).toEqual([
    ["in/a/b", "B"],
    ["in/a", "A"],
  ]);
});

const ZIP = Buffer.from(zipSync({ a: bytes(day()) }));
const LAST_OF_THREE_PARTS = Buffer.from(ZIP.subarray(100));
LAST_OF_THREE_PARTS.writeUInt16LE(2, LAST_OF_THREE_PARTS.length - 18);

test.each([
  ["cut.zip", ZIP.subarray(0, -60), "bad-package"],
  ["cut.gz", gzipSync(day()).subarray(0, -200), "bad-package"],
  ["no-checksum.gz", gzipSync(day()).subarray(0, -8), "bad-package"],
  ["empty.zip", zipSync({}), "no-bets"],
  ["7z", Uint8Array.of(0x37, 0x7a, 0xbc, 0xaf, 0x27, 0x1c), "extract-first"],
  ["four-deep.gz", gzipSync(gzipSync(gzipSync(gzipSync("A")))), "extract-first"],
  ["first-part", Buffer.concat([bytes("PK\x07\x08"), ZIP.subarray(0, 100)]), "split-zip"],
  ["middle.z02", ZIP.subarray(50, 100), "split-zip"],
  ["first.zip.001", ZIP.subarray(0, 100), "split-zip"],
  ["last.zip", LAST_OF_THREE_PARTS, "split-zip"],
])("%s is named for what it is", async (name, packed, problem) => {
  expect(await unpacked(packed, name)).toEqual([[name, problem]]);
});

test.each([
  ["deflate64.zip", 3, []],
  ["password.zip", 3, ["password"]],
  ["aes.zip", 0, ["password"]],
  ["bzip2-inside.zip", 0, ["bzip2"]],
  ["day.json.bz2", 0, ["bzip2"]],
  ["day.json.xz", 0, ["xz"]],
  ["day.tar.gz", 0, ["tar"]],
])("%s, from a real tool, gives %i bets and %j", async (name, bets, problems) => {
  const { total, files } = await reportOnFiles({ renamed: fixture(`packed/${name}`) });
  expect([total, files.filter(isDamaged).map(({ problem }) => problem)]).toEqual([bets, problems]);
});

// The letters "n" and "o" are one bit away from "." and "/", which would make litter or a folder of an entry.
const DAYS = { "n.json": bytes(day(0, 1)), o: bytes(day(1, 2)) };

test.each([
  ["deflated.zip", zipSync(DAYS)],
  ["large.zip", zipSync({ ...DAYS, o: bytes(day(1, 2).padEnd(200_000)) })],
  ["stored.zip", zipSync(DAYS, { level: 0 })],
  ["streamed.zip", streamedZip(...Object.entries(DAYS))],
  ["joined.json.gz", Buffer.concat(Object.values(DAYS).map((content) => gzipSync(content)))],
])("any bit flipped in %s gives the clean result or a named refusal", async (name, packed) => {
  const random = randomFrom(17);
  const bits = 8 * packed.length;
  const first = Array.from({ length: 8 * 4 }, (_, bit) => bit);
  // A sample seldom hits the one bit that matters in the directory, so in one zip all of its bits are flipped.
  const last = Array.from({ length: 8 * (name === "deflated.zip" ? 122 : 8) }, (_, bit) => bits - 1 - bit);
  const places = [...first, ...last, ...Array.from({ length: 150 }, () => Math.floor(random() * bits))];
  const seeds = `${seedOf("dice")} ${seedOf("limbo")}`;
  const endings = new Set();
  for (const bit of places) {
    const flipped = Uint8Array.from(packed);
    flipped[bit >> 3] ^= 1 << (bit & 7);
    const { total, verified, payoutMatch, findings, files } = await reportOnFiles({ [name]: flipped }, seeds);
    const isRefused = files.some(isDamaged);
    expect([bit, verified, payoutMatch, findings]).toEqual([bit, total, total, 0]);
    expect([bit, isRefused || total === 2]).toEqual([bit, true]);
    endings.add(isRefused);
  }
  expect(endings.size).toBe(2);
});

/** Rewrites the unpacked size that a zip of one file declares, in its header and in its directory. */
function declaring(size, zip) {
  const patched = Buffer.from(zip);
  patched.writeUInt32LE(size, 22);
  patched.writeUInt32LE(size, patched.lastIndexOf("PK\x01\x02") + 24);
  return patched;
}

const BLANK = new Uint8Array(100_000).fill(32);

test("the limits are on unpacked bytes, whatever a package declares", async () => {
  const within = (left, packed) => unpacked(packed, "in", { left });
  expect(await within(199_999, zipSync({ a: BLANK, b: BLANK }))).toEqual([["in", "over-total"]]);
  expect(await within(99_999, gzipSync(BLANK))).toEqual([["in", "over-total"]]);
  expect(await within(99_999, declaring(5, zipSync({ a: BLANK })))).toEqual([["in/a", "bad-package"]]);
  expect(await unpacked(declaring(MAX_FILE_SIZE + 1, zipSync({ a: BLANK })))).toEqual([
    ["in/a", "too-large"],
  ]);
});

test.each([
  ["plain files", BLANK],
  ["zips", zipSync({ a: BLANK })],
  ["gzips", gzipSync(BLANK)],
  ["damaged gzips", gzipSync(BLANK).subarray(0, -1)],
])("%s spend the budget, each what it unpacks to", async (_, file) => {
  const { files } = await reportOnFiles({ a: file, b: file, c: file }, "", { left: 299_999 });
  expect(files.map(({ problem }) => problem === "over-total")).toEqual([false, false, true]);
});

test("a saved audit opens to the same bets, seeds and gaps, and a cut file in it can still be mended", async () => {
  const saved = new SavedAudit();
  const texts = [day(0, 7), day(7, 12), day(12).slice(0, -200)];
  for (const text of texts) await saved.add(toKeep("../x.zip/day.json", text));
  const zip = await saved.finish(ALL_SEEDS.split("\n"));
  const { verified, files } = await reportOnFiles({ zip });
  expect([verified, files.filter(isDamaged)]).toMatchObject([12, [{ problem: "truncated" }]]);
  expect((await reportOnFiles({ zip, whole: bytes(day(12)) })).files.some(isDamaged)).toBe(false);
  expect(readManifest('{"version":2}')).toBe("newer");
});

test("a zip saved by version 1 opens whole", async () => {
  const { total, verified, files } = await reportOnFiles({ zip: fixture("saved-audit-version-1.zip") });
  expect([total, verified, files.flatMap(({ problem }) => problem ?? [])]).toEqual([
    14,
    14,
    ["foreign", "truncated", "extract-first"],
  ]);
});

test("gzips joined with zeros between them all come out, and anything else between them is damage", async () => {
  const joined = (between) => Buffer.concat([gzipSync("A"), between, gzipSync("B"), new Uint8Array(3)]);
  expect(await unpacked(joined(new Uint8Array(500)))).toEqual([["in", "AB"]]);
  expect(await unpacked(joined(Uint8Array.of(0, 7)))).toEqual([["in", "bad-package"]]);
});

test("a zip of standard input, which has a Zip64 end record, is whole unless its counts differ", async () => {
  const zip = fixture("packed/from-standard-input.zip");
  expect(await unpacked(zip)).toEqual([["in/-", "[]"]]);
  zip[zip.lastIndexOf("PK\x06\x06") + 32] = 2;
  expect(await unpacked(zip)).toContainEqual(["in", "bad-package"]);
});

test("a workbook gets one message", async () => {
  const parts = {
    "[Content_Types].xml": bytes("<a/>"),
    "xl/workbook.xml": bytes("<b/>"),
    "xl/styles.xml": bytes("<c/>"),
  };
  expect(await unpacked(zipSync(parts), "Deposits.xlsx")).toEqual([["Deposits.xlsx", "spreadsheet"]]);
});
