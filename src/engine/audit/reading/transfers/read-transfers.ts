import Papa from "papaparse";
import { at } from "../../../lists.ts";
import type { Fault } from "../files/file-report.ts";
import { readAmounts } from "./read-amounts.ts";
import { readDates } from "./read-dates.ts";
import type { Direction, Transfer, TransferFile } from "./transfer-file.ts";
import { DIRECTIONS, isTransfer } from "./transfer-file.ts";

/** The operator's two CSV files. Their layout is known from the public programs that subtract them. */

/** The operator's own headings, and what a player might rename them to. */
const HEADINGS = {
  date: /^(date|fecha|data)$/,
  amount: /^(amount|importe|monto|cantidad|valor)$/,
  currency: /^(currency|coin|moneda|divisa|moeda)$/,
  status: /^(status|estado)$/,
};
type Columns = Record<keyof typeof HEADINGS, number>;

const DELIMITERS = [",", ";", "\t", "|"];
/** Any title comes before the header, and within this many characters. */
const HEAD_LENGTH = 4000;
/** No date, amount or coin is longer. */
const LONGEST_CELL = 100;
const WENT_THROUGH = /^(|success(ful)?|confirmed|completed?|approved|confirmad[oa]|completad[oa])$/;
const DID_NOT = /^(failed|cancell?ed|rejected|declined|expired|pending|fallid[oa]|cancelad[oa]|pendiente)$/;

const NAMES: Record<Direction, RegExp> = {
  deposits: /dep[oó]\p{M}?sit|purchase|ingreso/iu,
  withdrawals: /withdraw|redemption|retir(o|ada)|saque/iu,
};

/** Only a file's own name tells, not its folder's. */
function directionOf(name: string): Direction | undefined {
  const ownName = name.slice(name.lastIndexOf("/") + 1);
  const [direction, another] = DIRECTIONS.filter((each) => NAMES[each].test(ownName));
  return another ? undefined : direction;
}

function rowsOf(text: string, delimiter: string): string[][] {
  // A spreadsheet's apostrophe only marks a cell as text.
  const transform = (cell: string): string =>
    cell.replace(/\s+/g, " ").trim().replace(/^'/, "").toLowerCase();
  return Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), { delimiter, transform }).data;
}

/** Undefined for any row but a header. */
function columnsIn(row: readonly string[]): Columns | undefined {
  const [date = -1, amount = -1, currency = -1, status = -1] = Object.values(HEADINGS).map((heading) =>
    row.findIndex((cell) => heading.test(cell)),
  );
  return Math.min(date, amount, currency) < 0 ? undefined : { date, amount, currency, status };
}

interface Line extends Record<keyof Columns, string> {
  readonly number: number;
  /** How many headers came before its own. */
  readonly part: number;
}

function linesOf(rows: readonly string[][]): Line[] {
  const lines: Line[] = [];
  let columns: Columns | undefined;
  let part = -1;
  for (const [index, row] of rows.entries()) {
    const header = columnsIn(row);
    if (header) [columns, part] = [header, part + 1];
    if (header || !columns || !row.some(Boolean)) continue;
    const cell = (place: number): string => (row[place] ?? "").slice(0, LONGEST_CELL);
    const { date, amount, currency, status } = columns;
    lines.push({
      number: index + 1,
      part,
      date: cell(date),
      amount: cell(amount),
      currency: cell(currency),
      status: cell(status),
    });
  }
  return lines.filter(({ status }) => !DID_NOT.test(status));
}

/** Undefined for a file that is nothing of the kind. */
export function readTransfers(name: string, text: string): TransferFile | Fault | undefined {
  const direction = directionOf(name);
  const head = text.slice(0, HEAD_LENGTH);
  const delimiter = DELIMITERS.find((each) => rowsOf(head, each).some(columnsIn));
  if (!delimiter)
    return direction && /\.(csv|xlsx?|ods|numbers)$/i.test(name) ? { problem: "no-columns" } : undefined;
  if (!direction) return { problem: "no-direction" };

  const lines = linesOf(rowsOf(text, delimiter));
  const times = readDates(lines.map(({ date }) => date));
  if (times === "ambiguous") return { problem: "ambiguous-dates" };
  const amounts = readAmounts(
    lines.map(({ amount }) => amount),
    delimiter,
  );
  if (amounts === "ambiguous") return { problem: "ambiguous-amounts" };

  const exports = Array.from({ length: (lines.at(-1)?.part ?? 0) + 1 }, (): Transfer[] => []);
  const unreadLines: number[] = [];
  lines.forEach(({ number, part, currency, status }, row) => {
    const transfer = { time: times[row], amount: amounts[row], currency };
    if (WENT_THROUGH.test(status) && isTransfer(transfer)) at(exports, part).push(transfer);
    else unreadLines.push(number);
  });
  return { direction, exports, unreadLines };
}
