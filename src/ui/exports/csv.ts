import Papa from "papaparse";

export type Cell = string | number | undefined;

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_LEFT_AS_TEXT =
  /^\s*[=+\-@]|^[\t\r']|^[\d\s.,:/%$€()e+-]*\d[\d\s.,:/%$€()e+-]*$|^(true|false|verdadero|falso)$/i;
/** Spreadsheets keep 15 digits of a number. */
const LARGEST_EXACT = 1e15;

/** Tells Excel that the file is UTF-8. */
export const CSV_START = "\ufeff";
export const CSV_TYPE = "text/csv;charset=utf-8";

/** Rows for a spreadsheet set to `locale`. Where decimals take a comma, it expects semicolons between cells. */
export function csvLines(rows: readonly (readonly Cell[])[], locale: string): string {
  const decimalComma = (0.5).toLocaleString(locale).includes(",");
  const write = (cell: Cell = ""): string => {
    if (typeof cell === "string") return NOT_LEFT_AS_TEXT.test(cell) ? `'${cell}` : cell;
    if (cell >= LARGEST_EXACT) return `'${cell}`;
    return decimalComma ? String(cell).replace(".", ",") : String(cell);
  };
  return `${Papa.unparse(
    rows.map((row) => row.map(write)),
    { delimiter: decimalComma ? ";" : "," },
  )}\r\n`;
}
