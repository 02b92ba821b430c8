import { inert } from "../../../inert.ts";
import type { TransferFile } from "../transfers/transfer-file.ts";

/** What can be wrong with a file of deposits or withdrawals. */
const TRANSFER_PROBLEMS = [
  "spreadsheet",
  "no-columns",
  "no-direction",
  "ambiguous-dates",
  "ambiguous-amounts",
] as const;

/** Stored audits hold these codes, so none is ever renamed or removed. */
export const FILE_PROBLEMS = [
  "no-bets",
  "foreign",
  "own-report",
  "empty",
  "truncated",
  "unreadable",
  "bad-package",
  "password",
  "split-zip",
  "tar",
  "xz",
  "bzip2",
  "extract-first",
  "too-deep",
  "too-large",
  "over-total",
  "newer",
  "not-kept",
  "paused",
  "damaged-in-storage",
  ...TRANSFER_PROBLEMS,
] as const;

export type FileProblem = (typeof FILE_PROBLEMS)[number];

const HARMLESS: readonly FileProblem[] = ["no-bets", "foreign", "own-report"];

/** What tells one file from another, since every day's has the same name. */
export interface Beginning {
  /** The id of its first bet. */
  readonly id: string;
  /** How many records it has or, if it is cut, the fewest that the whole file had. */
  readonly records: number;
}

/** What is wrong with a whole file. */
export interface Fault {
  readonly problem: FileProblem;
  readonly beginning?: Beginning | undefined;
}

export interface FileReport extends Partial<Fault> {
  readonly name: string;
  /** With `truncated`, the whole values beside the damage may still have been read. */
  readonly records: number;
  /** Where in the file each record that was not counted stands, from 1. */
  readonly malformed: readonly number[];
  /** Those of them that were refused for passing a limit. */
  readonly pastLimits?: readonly number[];
  /** For a file of deposits or withdrawals, which has no records. */
  readonly transfers?: Pick<TransferFile, "direction" | "unreadLines" | "unclearColumns"> & {
    readonly count: number;
  };
  /** It is cut, and another file is its whole copy. */
  readonly mended?: true;
}

export function refused(name: string, { problem, beginning }: Fault): FileReport {
  return { name: inert(name), problem, ...(beginning && { beginning }), records: 0, malformed: [] };
}

/** Whether there is anything to tell the player about this file. */
export function needsNotice({ problem, malformed, transfers, mended }: FileReport): boolean {
  const hasUnread = malformed.length > 0 || Boolean(transfers?.unreadLines.length);
  return !mended && (problem !== undefined || hasUnread);
}

/** Whether deposits or withdrawals are missing from their totals because of this file. */
export function losesTransfers({ problem, transfers }: FileReport): boolean {
  return Boolean(transfers?.unreadLines.length) || TRANSFER_PROBLEMS.some((each) => each === problem);
}

/** Whether bets may be missing from the report because of this file. One that never held any leaves it complete. */
export function isDamaged(file: FileReport): boolean {
  return needsNotice(file) && !losesTransfers(file) && !HARMLESS.some((problem) => problem === file.problem);
}

/** Marks each cut file of which a whole one has the same first bet, and at least as many records. */
export function withMended<File extends FileReport>(files: readonly File[]): File[] {
  const longest = new Map<string, number>();
  for (const { problem, beginning } of files) {
    if (beginning && !problem)
      longest.set(beginning.id, Math.max(beginning.records, longest.get(beginning.id) ?? 0));
  }
  const isMended = ({ problem, beginning }: File): boolean =>
    problem === "truncated" &&
    beginning !== undefined &&
    (longest.get(beginning.id) ?? 0) >= beginning.records;
  return files.map((file) => (isMended(file) ? { ...file, mended: true } : file));
}
