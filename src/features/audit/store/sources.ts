import type { Fault, FileReport } from "../../../engine/audit/reading/files/file-report.ts";
import { refused, withMended } from "../../../engine/audit/reading/files/file-report.ts";
import { sum } from "../../../engine/lists.ts";
import { MAX_FILE_SIZE, MAX_TOTAL_SIZE } from "../../../input/files/limits.ts";
import { isLitter } from "../../../input/files/litter.ts";
import { markerOf } from "../keeping/keys.ts";

/** Something that the player added: a file, a zip, or a file that was kept. */
export interface Source {
  /** For a file that was kept, the key that it is stored under. */
  readonly id: string;
  readonly name: string;
  /** Undefined if it was refused unread, or if only its fault was kept. */
  readonly blob: Blob | undefined;
  /** What was known to be wrong with it before it was read. */
  readonly fault?: Fault | undefined;
  /** The key under which the storage says that it is not yet kept whole. */
  readonly marker: string;
  /** One for each file found in it so far. */
  readonly files: readonly FileReport[];
  readonly isRead: boolean;
}

export interface PickedFile {
  /** With its folders, if it came in one. */
  readonly name: string;
  readonly blob: File;
}

/** As it is before the worker has seen it. One with nothing to read is read already. */
export function unread(source: Omit<Source, "files" | "isRead">): Source {
  const { name, blob, fault = { problem: "unreadable" } } = source;
  return { ...source, files: blob ? [] : [refused(name, fault)], isRead: !blob };
}

let lastPicked = 0;

export function newSource(source: Pick<Source, "name" | "blob" | "fault"> & Partial<Source>): Source {
  const { id = `picked:${++lastPicked}` } = source;
  return unread({ id, marker: markerOf(id), ...source });
}

/** Sizes are a first test of the limits, which refuses at once what unpacking would refuse later. */
export function sourcesFrom(picked: readonly PickedFile[], before: readonly Source[]): Source[] {
  const files = picked.filter(({ name }) => !isLitter(name));
  const sizes = [...before, ...files].map(({ blob }) => blob?.size ?? 0);
  const fits = sum(sizes.filter((size) => size <= MAX_FILE_SIZE)) <= MAX_TOTAL_SIZE;
  return files.map(({ name, blob }) => {
    // The same for the same file picked on another visit, which then takes over a save that was cut short.
    const marker = markerOf(`${name} ${blob.size} ${blob.lastModified}`);
    if (blob.size <= MAX_FILE_SIZE && fits) return newSource({ name, marker, blob });
    const problem = blob.size > MAX_FILE_SIZE ? "too-large" : "over-total";
    return newSource({ name, marker, blob: undefined, fault: { problem } });
  });
}

/** A file found in a source or, with no file, the end of that source. */
export interface Reading {
  readonly id: string;
  readonly file?: FileReport;
}

function byId<Item extends { readonly id: string }>(items: readonly Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>(items.map(({ id }) => [id, []]));
  for (const item of items) groups.get(item.id)?.push(item);
  return groups;
}

export function withReadings(sources: readonly Source[], readings: readonly Reading[]): Source[] {
  const bySource = byId(readings);
  return sources.map((source) => {
    const own = bySource.get(source.id);
    if (!own) return source;
    const found = own.flatMap(({ file }) => (file ? { ...file, ...source.fault } : []));
    return { ...source, files: [...source.files, ...found], isRead: found.length < own.length };
  });
}

/** Every file as it stands now, with the id of its source. */
export function placedFilesOf(sources: readonly Source[]): (FileReport & { source: string })[] {
  return withMended(sources.flatMap(({ id, files }) => files.map((file) => ({ ...file, source: id }))));
}

/** For a report. What is still unread by then is waiting at the pause. */
export function filesOf(sources: readonly Source[]): FileReport[] {
  return sources.flatMap(({ name, files, isRead }) =>
    isRead ? files : [...files, refused(name, { problem: "paused" })],
  );
}

export function betsIn(sources: readonly Source[]): number {
  return sum(
    sources.flatMap(({ files }) => files.map(({ records, malformed }) => records - malformed.length)),
  );
}

export function transfersIn(sources: readonly Source[]): number {
  return sum(sources.flatMap(({ files }) => files.map(({ transfers }) => transfers?.count ?? 0)));
}

export const listsTransfers = ({ files }: Source): boolean => files.some(({ transfers }) => transfers);

/** Whether it has given the audit nothing. An empty list of withdrawals does give something: that there were none. */
export function isUseless(source: Source): boolean {
  return source.isRead && betsIn([source]) === 0 && !listsTransfers(source);
}
