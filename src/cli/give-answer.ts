/** One answer, in the three formats. */

import { inert, inertJson } from "../engine/inert.ts";
import type { Language } from "../i18n/bilingual.ts";
import { takeTurn } from "../jobs/control.ts";
import type { Cell, DecimalMark } from "../reports/csv.ts";
import { CSV_START, csvLines } from "../reports/csv.ts";
import type { Statement } from "../reports/statement.ts";
import { nonEmpty } from "../reports/statement.ts";
import { interruption, write } from "./terminal.ts";

export interface Style {
  readonly format: "text" | "json" | "csv";
  readonly language: Language;
  readonly mark: DecimalMark;
}

/** Lines that stand together. An empty one is left out. */
export type Paragraph = readonly string[];

export interface Answer {
  readonly status: number;
  readonly text: readonly Paragraph[];
  readonly json: object;
  /** Without it, the CSV is the JSON in one row. */
  readonly csv?: Iterable<string>;
}

/** An answer that is in the format asked for already, and may be too long to hold all at once. */
export interface WrittenAnswer {
  readonly status: number;
  readonly written: Iterable<string>;
}

export function paragraphOf({ title, lines }: Statement): Paragraph {
  return nonEmpty(title, ...lines);
}

function cellsOf(value: unknown, path: string): [heading: string, cell: Cell][] {
  if (value === undefined || value === null) return [];
  if (typeof value === "number" || typeof value === "string") return [[path, value]];
  if (typeof value !== "object" || Array.isArray(value)) return [[path, JSON.stringify(value)]];
  return Object.entries(value).flatMap(([key, part]) => cellsOf(part, path ? `${path}.${key}` : key));
}

export function csvOfRecord(record: object, mark: DecimalMark): string[] {
  const cells = cellsOf(record, "");
  return [CSV_START, csvLines([cells.map(([heading]) => heading), cells.map(([, cell]) => cell)], mark)];
}

function partsOf({ text, json, csv }: Answer, { format, mark }: Style): Iterable<string> {
  if (format === "csv") return csv ?? csvOfRecord(json, mark);
  if (format === "json") return [`${inertJson(json)}\n`];
  const paragraphs = text.filter((lines) => lines.length > 0).map((lines) => lines.map(inert).join("\n"));
  return [`${paragraphs.join("\n\n")}\n`];
}

export async function give(answer: Answer | WrittenAnswer, style: Style): Promise<void> {
  process.exitCode = answer.status;
  for (const part of "written" in answer ? answer.written : partsOf(answer, style)) {
    // Ctrl-C stops a long export, and lets a replay give what it had found.
    if ("written" in answer || style.format === "csv") await takeTurn(interruption);
    await write(part);
  }
}
