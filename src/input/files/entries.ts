/** From whatever the player brings to the files in it, for the page and the command alike. */

import type { Fault } from "../../engine/audit/reading/files/file-report.ts";
import { decodeText } from "./decode-text.ts";
import type { SizeBudget } from "./limits.ts";
import { MANIFEST_NAME, readManifest } from "./saved-audit.ts";
import type { Unpacked } from "./unpack.ts";
import { unpack } from "./unpack.ts";

/** A picked file, or one that was kept. */
export interface SourceFile {
  readonly name: string;
  /** Undefined if it could not be opened, or was refused unread. */
  readonly bytes: Uint8Array | undefined;
  /** What was known to be wrong with it beforehand. */
  readonly fault?: Fault | undefined;
}

export type Entry = Unpacked | { readonly seeds: readonly string[] };

function entriesOfManifest(name: string, bytes: Uint8Array): Entry[] {
  const manifest = readManifest(decodeText(bytes));
  if (typeof manifest === "string") return [{ name, problem: manifest }];
  return [{ seeds: manifest.seeds }, ...manifest.problems];
}

/** Each file in a source, one at a time; and from a saved audit, its seeds. */
export async function* entriesOf(
  { name, bytes, fault }: SourceFile,
  budget: SizeBudget,
): AsyncGenerator<Entry> {
  if (!bytes) return yield { name, problem: "unreadable", ...fault };
  for await (const file of unpack(name, bytes, budget)) {
    const isManifest = "bytes" in file && file.name.split("/").at(-1) === MANIFEST_NAME;
    yield* isManifest ? entriesOfManifest(file.name, file.bytes) : [file];
  }
}
