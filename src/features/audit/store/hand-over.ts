import { transfer } from "comlink";
import type { SourceFile } from "../../../input/files/entries.ts";
import type { Source } from "./sources.ts";

export type HandedSource = SourceFile & Pick<Source, "id" | "marker">;
type Handable = Pick<Source, "id" | "name" | "blob" | "fault" | "marker">;

/** Thousands of small files would spend their time on messages, and a few large ones would fill the memory. */
const BATCH = { files: 250, bytes: 8_000_000 };

/** The sources in groups, each of which goes to the worker at once. */
export function* batchesOf<Item extends Handable>(sources: readonly Item[]): Generator<Item[]> {
  let [batch, bytes]: [Item[], number] = [[], 0];
  for (const source of sources) {
    const size = source.blob?.size ?? 0;
    if (batch.length === BATCH.files || (batch.length > 0 && bytes + size > BATCH.bytes)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(source);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}

/** One read for all takes half the time of one each. If it fails, each is read alone, to tell which cannot be. */
async function bytesOf(blobs: readonly (Blob | undefined)[]): Promise<(Uint8Array | undefined)[]> {
  const joined = await new Blob(blobs.map((blob) => blob ?? "")).arrayBuffer().catch(() => undefined);
  if (!joined)
    return blobs.length > 1 ? (await Promise.all(blobs.map((blob) => bytesOf([blob])))).flat() : [undefined];
  let start = 0;
  return blobs.map((blob) => {
    const bytes = blob && new Uint8Array(joined, start, blob.size);
    start += blob?.size ?? 0;
    return bytes;
  });
}

/** Files for the worker. The page reads them, because from `file://` Safari lets a worker read no blob. */
export async function handedOver(sources: readonly Handable[]): Promise<HandedSource[]> {
  const contents = await bytesOf(sources.map(({ blob }) => blob));
  const files = sources.map(({ id, name, fault, marker }, place) => ({
    id,
    name,
    fault,
    marker,
    bytes: contents[place],
  }));
  return transfer(files, [...new Set(contents.flatMap((bytes) => bytes?.buffer ?? []))]);
}
