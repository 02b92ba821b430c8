import { at } from "../../../lists.ts";
import { DOLLAR_COINS } from "../dollar-coins.ts";
import type { Fault } from "../files/file-report.ts";
import { readAmounts } from "./read-amounts.ts";
import { readDates } from "./read-dates.ts";
import { rowsOf } from "./read-rows.ts";
import type { Direction, Transfer, TransferFile } from "./transfer-file.ts";
import { DIRECTIONS, isTransfer } from "./transfer-file.ts";

/** The operator's two CSV files. Their layout is known from the public programs that subtract them. */

/** The operator's own headings, and what a player might rename them to. */
const HEADINGS = {
  date: /^(date|fecha|data)$/,
  amount: /^(amount|importe|monto|cantidad|valor)$/,
  currency: /^(currency|coin|moneda|divisa|moeda)$/,
  status: /\b(e?status|state|estado|situa.{1,2}o)\b/,
};
type Columns = Record<keyof typeof HEADINGS, number>;

const DELIMITERS = [",", ";", "\t", "|"];
/** Any title comes before the header, and within this many characters. */
const HEAD_LENGTH = 4000;
/** No date, amount or coin is longer. */
const LONGEST_CELL = 100;
/** Rows enough to meet every coin that a player uses. */
const ROWS_FOR_COINS = 1000;
const WENT_THROUGH =
  /^(success(ful)?|succeeded|confirmed|completed?|approved|done|(confirma|completa|apro[bv]a|conclu.)d[oa]|exitos[oa]|sucesso)$/;
const DID_NOT =
  /^(failed|cancell?ed|rejected|declined|expired|pending|(falli|cancela|rechaza|rejeita|recusa|expira)d[oa]|pendi?ente|falh(a|ou))$/;
/** A cell that is only this says which way its row went. */
const TYPES: Record<Direction, RegExp> = {
  deposits: /^(crypto )?(dep.sito?s?|purchase|ingreso|entrada|in)$/,
  withdrawals: /^(crypto )?(withdraw\w*|redemption|retir(o|ada)|saque|sa(l|.)i?da|out)$/,
};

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
  /** Whether it is as wide as its header. If not, it was cut, or a cell was split, and its cells may be any others. */
  readonly isWhole: boolean;
  /** The heading of a cell that says that the row failed or went the other way, and is not its status. */
  readonly contrary: string | undefined;
  readonly statusHeading: string | undefined;
}

function linesOf(rows: readonly string[][], direction: Direction): Line[] {
  const otherWay = TYPES[direction === "deposits" ? "withdrawals" : "deposits"];
  const lines: Line[] = [];
  let header: { columns: Columns; cells: readonly string[] } | undefined;
  let part = -1;
  for (const [index, row] of rows.entries()) {
    const found = columnsIn(row);
    if (found) [header, part] = [{ columns: found, cells: row }, part + 1];
    if (found || !header || !row.some(Boolean)) continue;
    const { columns, cells } = header;
    const cell = (place: number): string => (row[place] ?? "").slice(0, LONGEST_CELL);
    const width = cells.findLastIndex(Boolean) + 1;
    // Empty cells at the end are harmless, unless a column that is not read could be hiding half of a split amount.
    const mayTrail = row.length === cells.length || Object.values(columns).includes(width - 1);
    const contrary = row.findIndex(
      (text, place) => place !== columns.status && (DID_NOT.test(text) || otherWay.test(text)),
    );
    lines.push({
      ...{ number: index + 1, part, date: cell(columns.date), amount: cell(columns.amount) },
      ...{
        currency: cell(columns.currency),
        status: cell(columns.status),
        statusHeading: cells[columns.status],
      },
      isWhole: row.length === width || (row.length > width && mayTrail && !row.slice(width).some(Boolean)),
      contrary: contrary < 0 ? undefined : (cells[contrary] ?? ""),
    });
  }
  return lines;
}

/** A row that is cut in its last cell is as wide as any other. */
function isCutCoin(coin: string, coins: ReadonlySet<string>): boolean {
  return (
    coin.length < 3 ||
    (!DOLLAR_COINS.has(coin) && [...coins].some((other) => other !== coin && other.startsWith(coin)))
  );
}

/** Undefined for a file that is nothing of the kind. */
export function readTransfers(name: string, text: string): TransferFile | Fault | undefined {
  const direction = directionOf(name);
  const head = text.slice(0, HEAD_LENGTH);
  const delimiter = DELIMITERS.find((each) => rowsOf(head, each).some(columnsIn));
  if (!delimiter)
    return direction && /\.(csv|xlsx?|ods|numbers)$/i.test(name) ? { problem: "no-columns" } : undefined;
  if (!direction) return { problem: "no-direction" };

  const rows = rowsOf(text, delimiter);
  const lines = linesOf(rows, direction);
  // What a broken row holds must not decide how the others are read.
  const column = (name: keyof Columns): string[] => lines.map((line) => (line.isWhole ? line[name] : ""));
  const times = readDates(column("date"));
  if (times === "ambiguous") return { problem: "ambiguous-dates" };
  const amounts = readAmounts(column("amount"), delimiter);
  if (amounts === "ambiguous") return { problem: "ambiguous-amounts" };

  const coins = new Set(column("currency").slice(0, ROWS_FOR_COINS));
  const hasStatuses = rows.some((row) => row.some((cell) => WENT_THROUGH.test(cell) || DID_NOT.test(cell)));
  const exports = Array.from({ length: (lines.at(-1)?.part ?? 0) + 1 }, (): Transfer[] => []);
  const [unreadLines, unclear]: [number[], Set<string>] = [[], new Set()];
  lines.forEach(({ number, part, currency, status, statusHeading, contrary, isWhole }, row) => {
    // With no date, it may be what is left of two rows.
    if (DID_NOT.test(status) && times[row] !== undefined) return;
    const transfer = { time: times[row], amount: amounts[row], currency };
    const isUnknown = status ? !WENT_THROUGH.test(status) : hasStatuses;
    const heading = contrary ?? (isUnknown ? statusHeading : undefined);
    if (heading === undefined && isTransfer(transfer) && !isCutCoin(currency, coins))
      at(exports, part).push(transfer);
    else unreadLines.push(number);
    if (heading && isWhole) unclear.add(heading.slice(0, LONGEST_CELL));
  });
  return { direction, exports, unreadLines, ...(unclear.size > 0 && { unclearColumns: [...unclear] }) };
}
