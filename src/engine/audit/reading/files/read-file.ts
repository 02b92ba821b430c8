import { readTransfers } from "../transfers/read-transfers.ts";
import type { TransferFile } from "../transfers/transfer-file.ts";
import { isTransferFile } from "../transfers/transfer-file.ts";
import type { Fault, FileProblem } from "./file-report.ts";
import type { Found } from "./find-records.ts";
import { findRecords, isJson } from "./find-records.ts";
import type { Parsed } from "./parse-values.ts";
import { parseValues } from "./parse-values.ts";

export type FileContents = Fault | FileWithBets | TransferFile;

interface FileWithBets extends Partial<Fault> {
  readonly values: readonly unknown[];
  readonly records: readonly Found[];
}

/** A file that is no JSON is harmless, unless its name says that it held bets. */
const PROBLEM_BY_NAME: readonly (readonly [RegExp, FileProblem])[] = [
  [/\.(zip|gz)$/i, "bad-package"],
  [/bet-archive[^/]{0,20}\.json$/i, "truncated"],
];

function whyNoBets(name: string, { values, problem }: Parsed): FileProblem {
  if (problem === "foreign") return PROBLEM_BY_NAME.find(([named]) => named.test(name))?.[1] ?? problem;
  return (
    problem ?? (values.every((value) => Array.isArray(value) && value.length === 0) ? "no-bets" : "foreign")
  );
}

/** The records of a value that is cut are never counted. They only tell which file this was. */
export function readFile(name: string, text: string): FileContents {
  const parsed = parseValues(text);
  const { values, problem, cutValue, torn = 1 } = parsed;
  if (isTransferFile(values[0])) return values[0];
  const transfers = problem === "foreign" ? readTransfers(name, text) : undefined;
  if (transfers) return transfers;
  const records = findRecords(values);
  const cutRecords = findRecords([cutValue]);
  const first = records.find(isJson);
  const id = (first ?? cutRecords.find(isJson))?.id;
  const lost = problem === "truncated" ? Math.max(torn, cutRecords.length) : 0;
  const beginning = typeof id === "string" ? { id, records: records.length + lost } : undefined;
  if (first) return { values, records, problem, beginning };
  return { problem: records.includes("past-limits") ? "too-deep" : whyNoBets(name, parsed), beginning };
}
