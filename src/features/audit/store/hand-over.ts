import { transfer } from "comlink";
import type { SourceFile } from "../../../input/source-texts.ts";

/** A file for the worker. The page reads it, because from `file://` Safari lets a worker read no blob. */
export async function handedOver(name: string, blob: Blob): Promise<SourceFile> {
  const buffer = await blob.arrayBuffer().catch(() => undefined);
  return transfer({ name, bytes: buffer && new Uint8Array(buffer) }, buffer ? [buffer] : []);
}
