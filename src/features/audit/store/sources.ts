import type { FileProblem, FileReport } from "../../../engine/audit/files/file-report.ts";
import {
  isDamaged,
  isLitter,
  MAX_FILE_SIZE,
  MAX_TOTAL_SIZE,
  refused,
} from "../../../engine/audit/files/file-report.ts";
import { at, sum } from "../../../engine/lists.ts";

/** Something that the player added: a file, a zip, or a file that was kept. */
export interface Source {
  readonly id: number;
  readonly name: string;
  /** Undefined if it was refused unread, or if only its problem was kept. */
  readonly blob: Blob | undefined;
  /** What was known to be wrong with it before it was read. */
  readonly problem?: FileProblem | undefined;
  /** One for each file found in it so far. */
  readonly files: readonly FileReport[];
  readonly isRead: boolean;
  /** Whether it took the place of a damaged file. Every day has the same name, so the player is told. */
  readonly replaces?: boolean;
  /** Where it is stored on this device, if it is. */
  readonly keys?: readonly string[];
}

export interface PickedFile {
  /** With its folders, if it came in one. */
  readonly name: string;
  readonly blob: Blob;
}

let lastId = 0;

/** As it is before the worker has seen it. One with nothing to read is read already. */
export function unread(source: Omit<Source, "files" | "isRead">): Source {
  const { name, blob, problem = "unreadable" } = source;
  return { ...source, files: blob ? [] : [refused(name, problem)], isRead: !blob };
}

export function newSource(source: Omit<Source, "id" | "files" | "isRead">): Source {
  return unread({ ...source, id: ++lastId });
}

/** Sizes are a first test of the limits, which refuses at once what unpacking would refuse later. */
export function sourcesFrom(picked: readonly PickedFile[], before: readonly Source[]): Source[] {
  const depthOf = ({ name }: PickedFile): number => Number(name.includes("/"));
  // Loose files go first, so that one cannot replace a namesake in a folder that came with it.
  const files = picked.filter(({ name }) => !isLitter(name)).sort((a, b) => depthOf(a) - depthOf(b));
  const sizes = [...before, ...files].map(({ blob }) => blob?.size ?? 0);
  const fits = sum(sizes.filter((size) => size <= MAX_FILE_SIZE)) <= MAX_TOTAL_SIZE;
  return files.map(({ name, blob }) => {
    if (blob.size > MAX_FILE_SIZE) return newSource({ name, blob: undefined, problem: "too-large" });
    return newSource(fits ? { name, blob } : { name, blob: undefined, problem: "over-total" });
  });
}

/**
 * Records what a source gave. A good copy replaces what went wrong under the same name before it: the same
 * path, or for a loose file the same name in any folder.
 */
export function withFilesRead(
  sources: readonly Source[],
  id: number,
  found: readonly FileReport[],
  isRead: boolean,
): Source[] {
  const place = sources.findIndex((source) => source.id === id);
  const { name, problem } = at(sources, place);
  const files = found.map((file) => (problem ? { problem, ...file } : file));
  const good = files.filter((file) => file.records > 0 && !isDamaged(file)).map((file) => file.name);
  // A zip that opens is a good copy of one that did not.
  if (good.length > 0 && !good.includes(name)) good.push(name);
  const isReplaced = (file: FileReport): boolean =>
    hasFault(file) &&
    good.some((other) => file.name === other || (!other.includes("/") && file.name.endsWith(`/${other}`)));

  const replaces = filesOf(sources.slice(0, place)).some(isReplaced);
  return sources.flatMap((source, index) => {
    if (index === place)
      return { ...source, files: [...source.files, ...files], isRead, ...(replaces && { replaces }) };
    if (index > place || !source.files.some(isReplaced)) return source;
    const left = source.files.filter((file) => !isReplaced(file));
    return left.length > 0 ? { ...source, files: left } : [];
  });
}

export function hasFault({ problem, malformed }: FileReport): boolean {
  return problem !== undefined || malformed.length > 0;
}

export function filesOf(sources: readonly Source[]): FileReport[] {
  return sources.flatMap((source) => source.files);
}

export function recordsIn(sources: readonly Source[]): number {
  return sum(filesOf(sources).map(({ records, malformed }) => records - malformed.length));
}
