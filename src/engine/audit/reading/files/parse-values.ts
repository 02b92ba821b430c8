import { JSONParser } from "@streamparser/json";
import type { FileProblem } from "./file-report.ts";
import { isJson } from "./find-records.ts";

export interface Parsed {
  /** The whole JSON values in the file: one, or one per joined day or line. */
  readonly values: readonly unknown[];
  readonly problem?: FileProblem;
  /** As much as there is of the value that was cut. */
  readonly cutValue?: unknown;
  /** How many lines of a log were torn. */
  readonly torn?: number;
}

/** Between the end of one value and the start of the next. Joined files keep their byte-order marks, which `\s` covers. */
const SEAM = /[\]}]\s+[[{]/g;

/** Several times slower than `JSON.parse`, so it gets only what that refuses. */
function parseInPieces(text: string): Parsed {
  const values: unknown[] = [];
  let cutValue: unknown;
  const parser = new JSONParser({ separator: "" });
  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length === 0) values.push(value);
    cutValue = stack[1]?.value ?? parent;
  };
  try {
    parser.write(text.replace(SEAM, (seam) => seam.replaceAll("\ufeff", "")));
    if (!parser.isEnded) parser.end();
    return { values };
  } catch {
    return { values, problem: "truncated", cutValue };
  }
}

/** After a torn line of a log, reading starts again at the next. */
function withLaterLines(text: string, parsed: Parsed): Parsed {
  if (parsed.problem !== "truncated") return parsed;
  const lines = text.split(/[\r\n]\ufeff?(?=[[{])/);
  const values = lines.flatMap((line) => {
    try {
      return [JSON.parse(line.trim())];
    } catch {
      return [];
    }
  });
  // The last record of a cut array may stand on a line of its own, and is no log.
  const isLog = values.length > parsed.values.length && !/,\s*$/.test(lines.at(-2) ?? "");
  return isLog ? { values, problem: "truncated", torn: lines.length - values.length } : parsed;
}

/** Text that is no JSON but names a bet's fields has lost its start, or was edited: bets are missing, then. */
function notJson(text: string): Parsed {
  return { values: [], problem: /"(payoutMultiplier|serverSeedHash)"/.test(text) ? "truncated" : "foreign" };
}

/** Cotejo's own export. Its rows would be taken for other versions of the same bets. */
function isOwnReport(value: unknown): boolean {
  return isJson(value) && isJson(value.report) && "payoutMismatch" in value.report;
}

export function parseValues(text: string): Parsed {
  // `trim` also takes off a byte-order mark.
  const json = text.trim();
  // A crash or a full disk can leave a file of the right size that holds only zeros.
  if (!/[^\0]/.test(json)) return { values: [], problem: "empty" };
  if (!/^(\[\s*([[\]{]|$)|\{\s*("|\}|$)|\[.*\]$)/s.test(json)) return withLaterLines(json, notJson(json));
  try {
    const value: unknown = JSON.parse(json);
    return isOwnReport(value) ? { values: [], problem: "own-report" } : { values: [value] };
  } catch {
    return withLaterLines(json, /^(\[\s*([[\]{]|$)|\{)/.test(json) ? parseInPieces(json) : notJson(json));
  }
}
