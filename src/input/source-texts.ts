import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import type { FileProblem } from "../engine/audit/files/file-report.ts";
import { MAX_TOTAL_SIZE } from "../engine/audit/files/file-report.ts";
import type { KeptFile } from "../engine/audit/files/kept-file.ts";
import { toKeep } from "../engine/audit/files/kept-file.ts";
import { MANIFEST_NAME, readManifest } from "../engine/audit/files/saved-audit.ts";
import type { Room } from "../engine/audit/files/unpack.ts";
import { unpack } from "../engine/audit/files/unpack.ts";

/** A picked file, or one that was kept. Its bytes are undefined if it could not be opened. */
export interface SourceFile {
  readonly name: string;
  readonly bytes: Uint8Array | undefined;
}

export type SourceText =
  | { readonly name: string; readonly text: string }
  | { readonly name: string; readonly problem: FileProblem }
  | { readonly seeds: readonly string[] };

/** The Encoding Standard's "decode", which honours a byte-order mark. */
export const decodeText: (bytes: Uint8Array) => string = legacyHookDecode;

function* readFile(name: string, bytes: Uint8Array): Generator<SourceText> {
  const text = decodeText(bytes);
  if (name.split("/").at(-1) !== MANIFEST_NAME) return yield { name, text };
  const manifest = readManifest(text);
  if (typeof manifest === "string") return yield { name, problem: manifest };
  yield { seeds: manifest.seeds };
  yield* manifest.problems;
}

/** The text of each file in a source, one at a time; and from a saved audit, its seeds. */
export function* textsOf({ name, bytes }: SourceFile, room: Room): Generator<SourceText> {
  if (!bytes) return yield { name, problem: "unreadable" };
  for (const file of unpack(name, bytes, room)) {
    if ("problem" in file) yield file;
    else yield* readFile(file.name, file.bytes);
  }
}

/** The same, as they are kept. */
export function* keptFilesOf(source: SourceFile): Generator<KeptFile> {
  for (const file of textsOf(source, { left: MAX_TOTAL_SIZE })) {
    if ("text" in file) yield toKeep(file.name, file.text);
    else if ("problem" in file) yield file;
  }
}
