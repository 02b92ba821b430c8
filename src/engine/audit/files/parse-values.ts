import { JSONParser } from "@streamparser/json";
import type { FileProblem } from "./file-report.ts";
import { isJson } from "./find-records.ts";

export interface Parsed {
  /** The whole JSON values in the file: one, or one per joined day or line. */
  readonly values: readonly unknown[];
  readonly problem?: FileProblem;
}

/** The end of one value and the start of the next. Joined files keep their byte-order marks, which `\s` covers. */
const SEAM = /[\]}]\s*[[{]/;

function parseJoined(text: string): Parsed {
  const values: unknown[] = [];
  const parser = new JSONParser({ separator: "", paths: ["$"] });
  parser.onValue = ({ value }) => values.push(value);
  try {
    parser.write(text.replace(/(?<=[\]}]\s*)\ufeff(?=\s*[[{])/g, ""));
    if (!parser.isEnded) parser.end();
    return { values };
  } catch {
    return { values, problem: "truncated" };
  }
}

/** Text that is no JSON but names a bet's fields has lost its start, or was edited: bets are missing, then. */
function notJson(text: string): Parsed {
  return { values: [], problem: /"(payoutMultiplier|serverSeedHash)"/.test(text) ? "truncated" : "foreign" };
}

/** Cotejo's own export. Its rows would pass for other versions of the same bets. */
function isOwnReport(value: unknown): boolean {
  return isJson(value) && isJson(value.report) && "payoutMismatch" in value.report;
}

export function parseValues(text: string): Parsed {
  // `trim` also takes off a byte-order mark.
  const json = text.trim();
  if (json === "") return { values: [], problem: "empty" };
  if (!/^(\[\s*([[\]{]|$)|\{\s*("|\}|$)|\[.*\]$)/s.test(json)) return notJson(json);
  try {
    const value: unknown = JSON.parse(json);
    return isOwnReport(value) ? { values: [], problem: "own-report" } : { values: [value] };
  } catch {
    // The streaming parser is several times slower, so it gets only what may be several values.
    if (!/^(\[\s*([[\]{]|$)|\{)/.test(json)) return notJson(json);
    return SEAM.test(json) ? parseJoined(json) : { values: [], problem: "truncated" };
  }
}
