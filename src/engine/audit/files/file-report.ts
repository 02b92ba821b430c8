/** In unpacked bytes. Beyond these, a browser tab is likely to run out of memory. */
export const MAX_FILE_SIZE = 250_000_000;
export const MAX_TOTAL_SIZE = 2_000_000_000;

export const FILE_PROBLEMS = [
  "no-bets",
  "foreign",
  "own-report",
  "empty",
  "truncated",
  "unreadable",
  "bad-package",
  "extract-first",
  "too-large",
  "over-total",
  "newer",
] as const;

export type FileProblem = (typeof FILE_PROBLEMS)[number];

const HARMLESS: readonly FileProblem[] = ["no-bets", "foreign", "own-report"];

export interface FileReport {
  readonly name: string;
  /** With `truncated`, the whole records before the cut may still have been read. */
  readonly problem?: FileProblem;
  readonly records: number;
  /** Where in the file each record that is no bet stands, from 1. */
  readonly malformed: readonly number[];
}

export function refused(name: string, problem: FileProblem): FileReport {
  return { name, problem, records: 0, malformed: [] };
}

/** Whether bets may be missing from the report because of this file. One that never held any leaves it complete. */
export function isDamaged({ problem, malformed }: FileReport): boolean {
  return malformed.length > 0 || (problem !== undefined && !HARMLESS.includes(problem));
}

/** What operating systems leave in folders and zips. */
export function isLitter(path: string): boolean {
  return /(^|\/)(__MACOSX\/|\.[^./][^/]*(\/|$)|\$RECYCLE\.BIN\/|(Thumbs\.db|desktop\.ini|Icon\r)$)|:Zone\.Identifier$/i.test(
    path,
  );
}
