import type { FileProblem } from "../../../engine/audit/files/file-report.ts";
import { MAX_TOTAL_SIZE } from "../../../engine/audit/files/file-report.ts";
import type { KeptFile } from "../../../engine/audit/files/kept-file.ts";
import { toKeep } from "../../../engine/audit/files/kept-file.ts";
import { MANIFEST_NAME, readManifest } from "../../../engine/audit/files/saved-audit.ts";
import type { Room } from "../../../engine/audit/files/unpack.ts";
import { packingOf, SIGNATURE_BYTES, unpack } from "../../../engine/audit/files/unpack.ts";

/** What the page hands over: a picked file, or one that was kept. */
export interface SourceFile {
  readonly name: string;
  readonly blob: Blob;
}

export type SourceText =
  | { readonly name: string; readonly text: string }
  | { readonly name: string; readonly problem: FileProblem }
  | { readonly seeds: readonly string[] };

/** Only workers have it. It honours a byte-order mark, and being synchronous keeps calls in their order. */
declare const FileReaderSync: new () => {
  readAsText(file: Blob): string;
  readAsArrayBuffer(file: Blob): ArrayBuffer;
};

const bytesOf = (blob: Blob): Uint8Array => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));

function* readFile(name: string, blob: Blob): Generator<SourceText> {
  const text = new FileReaderSync().readAsText(blob);
  if (name.split("/").at(-1) !== MANIFEST_NAME) return yield { name, text };
  const manifest = readManifest(text);
  if (typeof manifest === "string") return yield { name, problem: manifest };
  yield { seeds: manifest.seeds };
  yield* manifest.problems;
}

/** The text of each file in a source, one at a time; and from a saved audit, its seeds. */
export function* textsOf({ name, blob }: SourceFile, room: Room): Generator<SourceText> {
  try {
    // An ordinary file goes straight to text, without a copy of its bytes.
    if (!packingOf(bytesOf(blob.slice(0, SIGNATURE_BYTES)))) {
      if (blob.size > room.left) return yield { name, problem: "over-total" };
      room.left -= blob.size;
      return yield* readFile(name, blob);
    }
    for (const file of unpack(name, [bytesOf(blob)], room)) {
      if ("problem" in file) yield file;
      else yield* readFile(file.name, new Blob(file.chunks as BlobPart[]));
    }
  } catch {
    yield { name, problem: "unreadable" };
  }
}

/** The same, as they are kept. */
export function* keptFilesOf(source: SourceFile): Generator<KeptFile> {
  for (const file of textsOf(source, { left: MAX_TOTAL_SIZE })) {
    if ("text" in file) yield toKeep(file.name, file.text);
    else if ("problem" in file) yield file;
  }
}
