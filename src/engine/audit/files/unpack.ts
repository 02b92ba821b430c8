import { Gunzip, Unzip, UnzipInflate, unzipSync } from "fflate";
import { sum } from "../../lists.ts";
import type { FileProblem } from "./file-report.ts";
import { isLitter, MAX_FILE_SIZE } from "./file-report.ts";

/** One file, out of whatever it was packed in. */
export type Unpacked = { readonly name: string } & (
  | { readonly bytes: Uint8Array }
  | { readonly problem: FileProblem }
);

/** How many more unpacked bytes the audit takes. Unpacking uses it up. */
export interface Room {
  left: number;
}

type Packing = "zip" | "gzip" | "other";

const SIGNATURES: readonly (readonly [Packing, ...number[]])[] = [
  ["zip", 0x50, 0x4b, 0x03, 0x04],
  // A zip with nothing in it.
  ["zip", 0x50, 0x4b, 0x05, 0x06],
  ["gzip", 0x1f, 0x8b],
  // RAR, and 7z.
  ["other", 0x52, 0x61, 0x72, 0x21, 0x1a],
  ["other", 0x37, 0x7a, 0xbc, 0xaf],
];

/** Deflate expands a thousandfold at most, so a limit is never passed by more than some 30 MB. */
const SLICE = 32_768;
/** Zips of zips are real; a zip that holds itself is not. */
const DEEPEST = 3;

/** By a file's first bytes, since names lie; undefined if it is not packed. */
function packingOf(head: ArrayLike<number>): Packing | undefined {
  return SIGNATURES.find(([, ...signature]) => signature.every((byte, index) => head[index] === byte))?.[0];
}

class PastLimit extends Error {
  readonly problem: FileProblem;

  constructor(problem: FileProblem) {
    super(problem);
    this.problem = problem;
  }
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(sum(chunks.map(({ length }) => length)));
  let end = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, end);
    end += chunk.length;
  }
  return bytes;
}

/** Gathers one file's bytes as they come, and stops the unpacking as soon as they pass a limit. */
function gatherer(
  room: Room,
  whenWhole: (bytes: Uint8Array) => void,
): (chunk: Uint8Array, last: boolean) => void {
  const chunks: Uint8Array[] = [];
  let size = 0;
  return (chunk, last) => {
    size += chunk.length;
    if (size > MAX_FILE_SIZE) throw new PastLimit("too-large");
    if (size > room.left) throw new PastLimit("over-total");
    chunks.push(chunk);
    if (last) whenWhole(joined(chunks.splice(0)));
  };
}

function* slicesOf(bytes: Uint8Array): Generator<[slice: Uint8Array, last: boolean]> {
  for (let start = 0; start < bytes.length; start += SLICE) {
    yield [bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length];
  }
}

function* gunzip(name: string, bytes: Uint8Array, room: Room): Generator<Unpacked> {
  const whole: Unpacked[] = [];
  const stream = new Gunzip(gatherer(room, (unpacked) => whole.push({ name, bytes: unpacked })));
  for (const [slice, last] of slicesOf(bytes)) stream.push(slice, last);
  yield whole[0] ?? { name, problem: "bad-package" };
}

/** Each file's unpacked size, as the zip's directory declares it. */
function directoryOf(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/[/\\]$/.test(name) && !isLitter(name.replaceAll("\\", "/"))) sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** The wanted files that come out whole. It counts their bytes as they come, since a directory can lie. */
function* streamZip(
  bytes: Uint8Array,
  wanted: ReadonlyMap<string, number>,
  room: Room,
): Generator<[string, Uint8Array]> {
  const ready: [string, Uint8Array][] = [];
  const stream = new Unzip((file) => {
    if (!wanted.has(file.name)) return;
    const gather = gatherer(
      room,
      (whole) => whole.length === wanted.get(file.name) && ready.push([file.name, whole]),
    );
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      gather(chunk, last);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  try {
    for (const [slice, last] of slicesOf(bytes)) {
      stream.push(slice, last);
      yield* ready.splice(0);
    }
  } catch (error) {
    if (error instanceof PastLimit) throw error;
  }
}

function* unzip(name: string, bytes: Uint8Array, room: Room): Generator<Unpacked> {
  const pathOf = (entry: string): string => `${name}/${entry.replaceAll("\\", "/")}`;
  const declared = [...directoryOf(bytes)];
  if (declared.length === 0) return yield { name, problem: "no-bets" };
  const wanted = new Map(declared.filter(([, size]) => size <= MAX_FILE_SIZE));
  if (sum([...wanted.values()]) > room.left) throw new PastLimit("over-total");
  for (const [entry] of declared) if (!wanted.has(entry)) yield { name: pathOf(entry), problem: "too-large" };
  if (wanted.size === 0) return;

  const missed = new Set(wanted.keys());
  for (const [entry, whole] of streamZip(bytes, wanted, room)) {
    missed.delete(entry);
    yield { name: pathOf(entry), bytes: whole };
  }
  // Where a zip gives sizes only after each file, the stream finds its end by a signature, which data can hold
  // too. Such a file is taken by the directory, and gets no more room than that declares.
  for (const entry of missed) {
    yield {
      name: pathOf(entry),
      bytes: joined(Object.values(unzipSync(bytes, { filter: (file) => file.name === entry }))),
    };
  }
}

/** The files in a zip or a gzip, one at a time, so that only one is in memory. Any other file is given back as it is. */
export function* unpack(name: string, bytes: Uint8Array, room: Room, depth = 0): Generator<Unpacked> {
  const packing = packingOf(bytes);
  if (!packing) {
    if (bytes.length > room.left) return yield { name, problem: "over-total" };
    room.left -= bytes.length;
    return yield { name, bytes };
  }
  if (packing === "other" || depth === DEEPEST) return yield { name, problem: "extract-first" };
  try {
    for (const file of (packing === "zip" ? unzip : gunzip)(name, bytes, room)) {
      if ("problem" in file) yield file;
      else yield* unpack(file.name, file.bytes, room, depth + 1);
    }
  } catch (error) {
    yield { name, problem: error instanceof PastLimit ? error.problem : "bad-package" };
  }
}
