/** Zips and gzips. Nothing comes out of one until its checksum has been checked. */

import { concatBytes } from "@noble/hashes/utils.js";
import type { Entry, FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";
import {
  ERR_ENCRYPTED,
  ERR_ENCRYPTED_CENTRAL_DIRECTORY,
  ERR_SPLIT_ZIP_FILE,
  ERR_UNSUPPORTED_COMPRESSION,
  ERR_UNSUPPORTED_ENCRYPTION,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  WARNING_MISMATCHED_LOCAL_FILE_HEADER_FILENAME,
  WARNING_TRAILING_CENTRAL_DIRECTORY_DATA,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { Inflate } from "pako";
import type { Fault, FileProblem } from "../../engine/audit/reading/files/file-report.ts";
import { sum } from "../../engine/lists.ts";
import type { SizeBudget } from "./limits.ts";
import { limitPassed, MAX_FILE_SIZE } from "./limits.ts";
import { isLitter } from "./litter.ts";
import { packingOf } from "./packing.ts";

type Contents = { readonly bytes: Uint8Array } | Fault;

/** One file, out of whatever it was packed in. */
export type Unpacked = { readonly name: string } & Contents;

/** Zips of zips are real; a zip that holds itself is not. */
const DEEPEST = 3;

/** Not by `DecompressionStream`, which in browsers refuses gzips that were joined end to end. */
function gunzip(bytes: Uint8Array, budget: SizeBudget): Contents {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    // pako goes on to the next gzip unless a zero follows, where it stops and reports success.
    for (let start = 0; start < bytes.length; ) {
      const inflater = new Inflate();
      let input = { next_in: 0 };
      inflater.onStart = (stream) => {
        input = stream;
      };
      inflater.onData = (chunk) => {
        size += chunk.length;
        // A gzip does not declare its size beforehand, and only an error stops the inflater.
        if (limitPassed(size, budget)) throw new RangeError();
        chunks.push(chunk);
      };
      if (!inflater.push(bytes.subarray(start), true)) return { problem: "bad-package" };
      start += input.next_in;
      while (bytes[start] === 0) start++;
    }
    return { bytes: concatBytes(...chunks) };
  } catch {
    return { problem: limitPassed(size, budget) ?? "bad-package" };
  } finally {
    budget.left -= Math.min(size, budget.left);
  }
}

const ZIP_OPTIONS = {
  checkCrc32: true,
  // Real tools, and version 1 of the saved audit, write headers that differ from the directory's. So that only warns.
  checkLocalDirectory: false,
  checkLocalFilename: true,
  // No entry is written to a disk, so no name is unsafe.
  filenameValidation: "tolerant",
  useWebWorkers: false,
} as const;

const ZIP_ERRORS: Readonly<Record<string, FileProblem>> = {
  [ERR_ENCRYPTED]: "password",
  [ERR_ENCRYPTED_CENTRAL_DIRECTORY]: "password",
  [ERR_UNSUPPORTED_ENCRYPTION]: "password",
  [ERR_SPLIT_ZIP_FILE]: "split-zip",
  [ERR_UNSUPPORTED_COMPRESSION]: "extract-first",
};

/** By their numbers in PKWARE's APPNOTE, section 4.4.5. */
const ZIP_METHODS: Readonly<Record<number, FileProblem>> = { 12: "bzip2", 95: "xz" };

/** APPNOTE, section 4.3.14. */
const ZIP64_END = { signature: 0x06064b50, length: 56, countAt: 32 };

/** A workbook of Excel, LibreOffice or Numbers is a zip that has one of these. */
const SPREADSHEET_PART = /^(xl\/workbook\.(xml|bin)|META-INF\/manifest\.xml|Index\/Document\.iwa)$/;

function faultOf(error: Error, method = 0): Fault {
  const problem = ZIP_ERRORS[error.message] ?? "bad-package";
  return { problem: (problem === "extract-first" && ZIP_METHODS[method]) || problem };
}

/** zip.js sets up streams for each entry, which for one smaller than this takes longer than inflating it. */
const SMALL_ENTRY = 100_000;
const DEFLATE = 8;
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, DEFLATE, 0, 0, 0, 0, 0, 0, 0);

/** A gzip is the same deflated data, between a header and the same checksum and size (RFC 1952). */
async function asGzip(entry: FileEntry, zip: Uint8Array): Promise<Uint8Array> {
  await entry.getData(new Uint8ArrayWriter(1), { checkOverlappingEntryOnly: true });
  const start = entry.localDirectory?.dataOffset ?? 0;
  const trailer = new Uint8Array(Uint32Array.of(entry.crc32 ?? 0, entry.uncompressedSize).buffer);
  return concatBytes(GZIP_HEADER, zip.subarray(start, start + entry.compressedSize), trailer);
}

/** Unpacking stops at the size that an entry declares, so that size can be trusted. */
async function readEntry(entry: FileEntry, zip: Uint8Array, budget: SizeBudget): Promise<Contents> {
  const { uncompressedSize: size, compressionMethod } = entry;
  const problem = limitPassed(size, budget);
  if (problem) return { problem };
  budget.left -= size;
  try {
    if (size > SMALL_ENTRY || compressionMethod !== DEFLATE)
      return { bytes: await entry.getData(new Uint8ArrayWriter(size)) };
    const contents = gunzip(await asGzip(entry, zip), { left: size });
    return "bytes" in contents ? contents : { problem: "bad-package" };
  } catch (error) {
    return faultOf(error as Error, compressionMethod);
  }
}

function hasWarning({ warnings = [] }: Pick<Entry, "warnings">, wanted: string): boolean {
  return warnings.some(({ reason }) => reason === wanted);
}

/** By its name and size, since one flipped bit can give a file the attributes of a folder. */
function isFile(entry: Entry): entry is FileEntry {
  return entry.uncompressedSize > 0 || !/[/\\]$/.test(entry.filename);
}

/** zip.js warns of whatever follows the entries that it listed, even of a Zip64 end record that counts just those. */
function hasUnlistedEntries(zip: ZipReader<unknown>, bytes: Uint8Array, listed: number): boolean {
  if (!hasWarning(zip, WARNING_TRAILING_CENTRAL_DIRECTORY_DATA)) return false;
  const start = (zip.directoryOffset ?? 0) + (zip.directoryLength ?? 0);
  const record = new DataView(Uint8Array.from(bytes.subarray(start, start + ZIP64_END.length)).buffer);
  const isZip64End =
    record.byteLength === ZIP64_END.length && record.getUint32(0, true) === ZIP64_END.signature;
  return !isZip64End || record.getBigUint64(ZIP64_END.countAt, true) !== BigInt(listed);
}

async function* unzip(name: string, bytes: Uint8Array, budget: SizeBudget): AsyncGenerator<Unpacked> {
  const zip = new ZipReader(new Uint8ArrayReader(bytes), ZIP_OPTIONS);
  const listed = await zip.getEntries().catch(faultOf);
  if ("problem" in listed) return yield { name, ...listed };
  const entries = listed.filter(isFile);
  if (entries.some(({ filename }) => SPREADSHEET_PART.test(filename)))
    return yield { name, problem: "spreadsheet" };
  const sizes = entries.map((entry) => entry.uncompressedSize).filter((size) => size <= MAX_FILE_SIZE);
  if (sum(sizes) > budget.left) return yield { name, problem: "over-total" };

  let isEmpty = true;
  for (const entry of entries) {
    const path = entry.filename.replaceAll("\\", "/");
    const contents = await readEntry(entry, bytes, budget);
    // One flipped bit can give a day's file the name of litter.
    if (isLitter(path) && !hasWarning(entry, WARNING_MISMATCHED_LOCAL_FILE_HEADER_FILENAME)) continue;
    isEmpty = false;
    yield { name: `${name}/${path}`, ...contents };
  }
  if (hasUnlistedEntries(zip, bytes, listed.length)) yield { name, problem: "bad-package" };
  else if (isEmpty) yield { name, problem: "no-bets" };
}

/** The files in a zip or a gzip, one at a time, so that only one is in memory. Any other file is given back as it is. */
export async function* unpack(
  name: string,
  bytes: Uint8Array,
  budget: SizeBudget,
  depth = 0,
): AsyncGenerator<Unpacked> {
  const packing = await packingOf(name, bytes);
  if (!packing) {
    // What came out of a package has been paid for.
    const size = depth === 0 ? bytes.length : 0;
    const problem = limitPassed(size, budget);
    if (!problem) budget.left -= size;
    return yield problem ? { name, problem } : { name, bytes };
  }
  if (packing !== "zip" && packing !== "gzip") return yield { name, problem: packing };
  if (depth === DEEPEST) return yield { name, problem: "extract-first" };
  const files = packing === "zip" ? unzip(name, bytes, budget) : [{ name, ...gunzip(bytes, budget) }];
  for await (const file of files) {
    if ("problem" in file) yield file;
    else yield* unpack(file.name, file.bytes, budget, depth + 1);
  }
}
