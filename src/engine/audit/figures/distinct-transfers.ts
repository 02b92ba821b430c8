/**
 * Rows have no id, and a later export repeats the earlier one's. So equal rows in two exports are one transfer, while
 * in one export they are two. A spreadsheet may have rounded a copy's amounts, cut its times, or put them in local time.
 */
import { DAY, HOUR, MINUTE } from "../../calendar.ts";
import { hasDecimals } from "../../math.ts";
import type { Transfer } from "../reading/transfers/transfer-file.ts";

/** Every time zone is a whole number of these from UTC, and no further than this. */
const ZONE_STEP = 15 * MINUTE;
const FURTHEST_ZONE = 14 * HOUR;
const DECIMALS = [0, 1, 2, 3, 4, 5, 6];

/** A row, with how finely its export gives times, and how far rounding may have moved its amount. */
type Row = Transfer & { readonly unit: number; readonly slack: number };

function withPrecision(rows: readonly Transfer[]): Row[] {
  const unit = [DAY, MINUTE].find((each) => rows.every(({ time }) => time % each === 0)) ?? 1;
  const decimals = DECIMALS.find((each) => rows.every(({ amount }) => hasDecimals(amount, each))) ?? Infinity;
  return rows.map((row) => ({
    ...row,
    unit,
    slack: Math.max(0.500001 * 10 ** -decimals, 1e-6 * row.amount),
  }));
}

/** `rough` is of the export with the rougher times. */
const isAtSameTime = (fine: Row, rough: Row): boolean =>
  Math.floor(fine.time / rough.unit) * rough.unit === rough.time;

function isInOtherZone(fine: Row, { time, unit }: Row): boolean {
  if (unit === DAY)
    return Math.abs(fine.time - time - DAY / 2) < DAY / 2 + FURTHEST_ZONE && fine.unit !== DAY;
  const step = Math.max(unit, 1000);
  const gap = step * (Math.floor(fine.time / step) - Math.floor(time / step));
  return Math.abs(gap) <= FURTHEST_ZONE && gap % ZONE_STEP === 0;
}

/** `isUnclear` if some rows may be copies, or may not. */
export function distinctTransfers(exports: readonly (readonly Transfer[])[]): {
  transfers: Transfer[];
  isUnclear: boolean;
} {
  const distinct = new Set<Row>();
  let isUnclear = false;
  for (const rows of exports.map(withPrecision).sort((a, b) => (a[0]?.unit ?? 0) - (b[0]?.unit ?? 0))) {
    const known = distinct.size;
    const byDay = new Map<number, Set<Row>>();
    const dayOf = ({ time }: Row): number => Math.floor(time / DAY);
    for (const row of distinct) byDay.set(dayOf(row), (byDay.get(dayOf(row)) ?? new Set()).add(row));

    /** Uses up the earlier row that this one repeats, if any, and keeps the finer amount. */
    function repeats(row: Row, isSameMoment: (fine: Row, rough: Row) => boolean): boolean {
      for (const sameDay of [0, -1, 1].map((later) => byDay.get(dayOf(row) + later))) {
        for (const earlier of sameDay ?? []) {
          const isSameSum = Math.abs(earlier.amount - row.amount) <= Math.max(earlier.slack, row.slack);
          if (!isSameSum || earlier.currency !== row.currency || !isSameMoment(earlier, row)) continue;
          if (row.slack < earlier.slack) Object.assign(earlier, { amount: row.amount, slack: row.slack });
          return sameDay?.delete(earlier) ?? false;
        }
      }
      return false;
    }
    const left = rows.filter((row) => !repeats(row, isAtSameTime));
    const fresh = left.filter((row) => !repeats(row, isInOtherZone));
    // With no seconds to go by, a few rows could line up by chance. A whole file could not.
    const isSure =
      rows[0]?.unit === 1 || rows.length - fresh.length >= Math.max(2, Math.min(rows.length, known));
    isUnclear ||= fresh.length < left.length && !isSure;
    for (const row of fresh) distinct.add(row);
  }
  return { transfers: [...distinct], isUnclear };
}
