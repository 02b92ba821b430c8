import type { KeptFile } from "../../../engine/audit/reading/files/kept-file.ts";
import { toKeep } from "../../../engine/audit/reading/files/kept-file.ts";
import { decodeText } from "../../../input/files/decode-text.ts";
import { entriesOf } from "../../../input/files/entries.ts";
import { fullBudget } from "../../../input/files/limits.ts";
import { keyOf } from "../keeping/keys.ts";
import type { Packed } from "../keeping/reconcile.ts";
import type { HandedSource } from "../store/hand-over.ts";

export interface PackedFile extends Packed {
  readonly file?: KeptFile;
}

/** A source's files as they are kept or saved, in the order in which they are read. */
export async function* keptFilesOf(source: HandedSource): AsyncGenerator<KeptFile> {
  for await (const entry of entriesOf(source, fullBudget())) {
    if ("bytes" in entry) yield { ...toKeep(entry.name, decodeText(entry.bytes)), ...source.fault };
    else if ("problem" in entry) yield entry;
  }
}

export async function* packForStorage(sources: readonly HandedSource[]): AsyncGenerator<PackedFile> {
  for (const source of sources) {
    let index = 0;
    for await (const file of keptFilesOf(source)) {
      yield { id: source.id, index, key: keyOf(file, `${source.marker} ${index}`), file };
      index++;
    }
    yield { id: source.id, index };
  }
}
