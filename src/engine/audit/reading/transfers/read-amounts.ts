import { onlyReading } from "./only-reading.ts";

/** A column of amounts, with a decimal point or a decimal comma. */

const WITH_POINT = /^([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d+)?(e[+-]?\d+)?$/;
/** A spreadsheet that expects commas turns 1.234567 into this, so it may be a million or about one. */
const POINT_TAKEN_FOR_GROUPS = /^\d+(\.\d{3}){2,}$/;

function withPoint(cell: string): number | undefined {
  const figure = cell.replace(/(?<=\d)[ '’](?=\d{3})/g, "");
  return /^\.?\d/.test(figure) && WITH_POINT.test(figure) ? Number(figure.replaceAll(",", "")) : undefined;
}

const withComma = (cell: string): number | undefined =>
  withPoint(cell.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")));

/** `cells` are trimmed and in lower case. Where commas part the cells and none holds one, the file is as the operator wrote it. */
export function readAmounts(
  cells: readonly string[],
  delimiter: string,
): (number | undefined)[] | "ambiguous" {
  if (cells.some((cell) => POINT_TAKEN_FOR_GROUPS.test(cell))) return "ambiguous";
  if (delimiter === "," && !cells.some((cell) => cell.includes(","))) return cells.map(withPoint);
  return onlyReading(cells.map(withPoint), cells.map(withComma));
}
