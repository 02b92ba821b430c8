/** In bytes. Beyond these, a browser tab is likely to run out of memory. */
export const MAX_FILE_SIZE = 250_000_000;
export const MAX_TOTAL_SIZE = 2_000_000_000;

export type FileProblem = "empty" | "no-bets" | "truncated" | "foreign" | "unreadable";

export interface FileReport {
  readonly name: string;
  readonly problem?: FileProblem;
  readonly records: number;
  /** Where in the file each record that is no bet stands, from 1. */
  readonly malformed: readonly number[];
}

/** An archive's elements, or what is wrong with the file. */
export function parseArchive(text: string): unknown[] | FileProblem {
  // `trim` also takes off a byte-order mark.
  const json = text.trim();
  if (json === "") return "empty";
  if (!json.startsWith("[")) return "foreign";
  try {
    const elements: unknown[] = JSON.parse(json);
    return elements.length > 0 ? elements : "no-bets";
  } catch {
    return /^\[\s*(\{|$)/.test(json) ? "truncated" : "foreign";
  }
}
