import Papa from "papaparse";
import { inert } from "../engine/inert.ts";

/** A `date` is one that we wrote, and that a spreadsheet may read as such. */
export type Cell = string | number | { readonly date: string } | undefined;
export type DecimalMark = "," | ".";

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_LEFT_AS_TEXT =
  /^\s*[=+\-@]|^[\t\r']|^[\d\s.,:/%$€()e+-]*\d[\d\s.,:/%$€()e+-]*$|^(true|false|verdadero|falso)$/i;
/** Spreadsheets keep 15 digits of a number. */
const LARGEST_EXACT = 1e15;

/** Tells Excel that the file is UTF-8. */
export const CSV_START = "\ufeff";
export const CSV_TYPE = "text/csv;charset=utf-8";

/**
 * Where decimals take a comma, a spreadsheet expects semicolons between cells. Every cell is quoted, because
 * LibreOffice splits on both at once; numbers stay numbers.
 */
export function csvLines(rows: readonly (readonly Cell[])[], mark: DecimalMark): string {
  const write = (cell: Cell = ""): string => {
    if (typeof cell === "string") return inert(NOT_LEFT_AS_TEXT.test(cell) ? `'${cell}` : cell);
    if (typeof cell === "object") return cell.date;
    return cell >= LARGEST_EXACT ? `'${cell}` : String(cell).replace(".", mark);
  };
  const cells = rows.map((row) => row.map(write));
  return `${Papa.unparse(cells, { delimiter: mark === "," ? ";" : ",", quotes: true })}\r\n`;
}
