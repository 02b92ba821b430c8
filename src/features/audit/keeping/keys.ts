/** The keys of the kept audit. Their format is in docs/links-and-limits.md. */
import type { KeptFile } from "../../../engine/audit/reading/files/kept-file.ts";
import { hashSeed } from "../../../engine/fairness/commitment.ts";

export const FILE_PREFIX = "file:";

/** A marker is stored as any other file, whose only content is its problem. So whoever opens the audit sees it. */
export const markerOf = (source: string): string => `${FILE_PREFIX}not-kept:${source}`;

/** From the contents, so that two tabs store one file once. With none, only `origin` tells it from its namesakes. */
export function keyOf({ name, problem, json }: KeptFile, origin: string): string {
  return FILE_PREFIX + hashSeed(JSON.stringify([name, problem]) + (json ?? origin));
}
