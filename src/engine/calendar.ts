import { checkText, describe, InputError } from "./errors.ts";
import { memoise } from "./memoise.ts";

/** The player's own days. A day is held as the first moment of that date in UTC, whatever its time zone. */

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** A later day could not be written as `2026-01-31`. */
export const LAST_DATE = Date.UTC(9999, 0);

/** How far the zone's clocks are ahead of UTC at a given time. */
function offsetFinder(timeZone: string): (time: number) => number {
  checkText("timeZone", timeZone);
  let format: Intl.DateTimeFormat;
  try {
    format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  } catch {
    throw new InputError("timeZone", "not-a-time-zone", timeZone);
  }
  return (time) => {
    const [, sign, hours = 0, minutes = 0] = /GMT(.)(\d+):(\d+)/.exec(format.format(time)) ?? [];
    return (sign === "+" ? 1 : -1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
  };
}

/** Gives the day on which a time falls in that zone. `Intl` is slow, so it is asked once a day, except where the clocks change. */
export function dayFinder(timeZone = "UTC"): (time: number) => number {
  const offsetAt = offsetFinder(timeZone);
  const offsetAtMidnight = memoise((days: number) => offsetAt(days * DAY));
  // Bets come in order of time, so most fall on the same day in UTC as the one before.
  let [today, offset, isSteady] = [Number.NaN, 0, true];
  return (time) => {
    const days = Math.floor(time / DAY);
    if (days !== today) {
      [today, offset] = [days, offsetAtMidnight(days)];
      isSteady = offset === offsetAtMidnight(days + 1);
    }
    return DAY * Math.floor((time + (isSteady ? offset : offsetAt(time))) / DAY);
  };
}

/** The first day of the month that is `later` months after that day's. */
export function monthOf(day: number, later = 0): number {
  const date = new Date(day);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later);
}

/** As `2026-01-31`. */
export function writeDay(day: number): string {
  return new Date(day).toISOString().slice(0, 10);
}

/** `Date.parse` alone would take 30 February for a day in March. */
export function isDay(text: string): boolean {
  const day = Date.parse(text);
  return !Number.isNaN(day) && writeDay(day) === text;
}

export function checkDay(field: string, given: unknown): number {
  const text = describe(given);
  if (!isDay(text)) throw new InputError(field, "not-a-day", text);
  return Date.parse(text);
}
