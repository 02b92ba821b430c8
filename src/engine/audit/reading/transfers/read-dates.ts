import { DAY, HOUR, isDay, MINUTE } from "../../../calendar.ts";
import { onlyReading } from "./only-reading.ts";

/** A column of dates, as the operator writes them or as a spreadsheet saves them again. One with no zone is in UTC. */

/** By their first three letters, in English, Spanish and Portuguese. */
const MONTHS = [
  /^(jan|ene)/,
  /^fe[bv]/,
  /^mar/,
  /^a[pb]r/,
  /^ma[yi]/,
  /^jun/,
  /^jul/,
  /^(aug|ago)/,
  /^se[pt]/,
  /^o[cu]t/,
  /^nov/,
  /^d(e[cz]|ic)/,
];
const TIME =
  /[\st,]+(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:([ap])\.?\s?m\.?)?\s*(?:gmt|utc|z)?(?:([+-]\d\d):?(\d\d)?)?\s*(?:\(.*\))?$/;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/;
const MONTH_NAME_FIRST = /^(?:[a-z]+,? )?([a-z]{3,})\.? (\d\d?),? (\d{4})$/;
const MONTH_NAME_SECOND = /^(?:[a-z]+,? )?(\d\d?)(?: de |[ /-])([a-z]{3,})\.?(?: de |[ /-])(\d{4}|\d\d)$/;
/** Whether the day or the month comes first is for the whole column to say. */
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)$/;
/** A spreadsheet's own count of days, which shows when a cell loses its format. These are the years 2009 to 2064. */
const DAY_COUNT = /^[45]\d{4}([.,]\d+)?$/;
const DAY_ZERO = Date.UTC(1899, 11, 30);

function dayAt(year = "", month: string | number = "", day = ""): number | undefined {
  const text = `${year.padStart(4, "20")}-${String(month).padStart(2, "0")}-${day.padStart(2, "0")}`;
  return isDay(text) ? Date.parse(text) : undefined;
}

const monthNamed = (name = ""): number => MONTHS.findIndex((month) => month.test(name)) + 1;

function readDay(text: string, isDayFirst: boolean): number | undefined {
  let parts = YEAR_FIRST.exec(text);
  if (parts) return dayAt(parts[1], parts[2], parts[3]);
  parts = MONTH_NAME_FIRST.exec(text);
  if (parts) return dayAt(parts[3], monthNamed(parts[1]), parts[2]);
  parts = MONTH_NAME_SECOND.exec(text);
  if (parts) return dayAt(parts[3], monthNamed(parts[2]), parts[1]);
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  return isDayFirst ? dayAt(year, second, first) : dayAt(year, first, second);
}

/** From the start of its day in UTC. */
function readClock([, hour, minute, second, half, zoneHours = "", zoneMinutes]: readonly string[]): number {
  const hours = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour);
  const ahead =
    Number(zoneHours) * HOUR + (zoneHours[0] === "-" ? -1 : 1) * Number(zoneMinutes ?? 0) * MINUTE;
  return hours * HOUR + Number(minute) * MINUTE + Number(second ?? 0) * 1000 - ahead;
}

function readDate(cell: string, isDayFirst: boolean): number | undefined {
  if (DAY_COUNT.test(cell))
    return DAY_ZERO + 1000 * Math.round((Number(cell.replace(",", ".")) * DAY) / 1000);
  const clock = TIME.exec(cell);
  const day = readDay(cell.slice(0, clock?.index), isDayFirst);
  return day === undefined ? undefined : day + (clock ? readClock(clock) : 0);
}

/** `cells` are trimmed and in lower case. A cell that is no date gives undefined. */
export function readDates(cells: readonly string[]): (number | undefined)[] | "ambiguous" {
  return onlyReading(
    cells.map((cell) => readDate(cell, true)),
    cells.map((cell) => readDate(cell, false)),
  );
}
