import type { Suit } from "../engine/games/cards/deck.ts";
import { type Card, rankOf, suitOf } from "../engine/games/cards/deck.ts";
import { withoutNoise } from "../engine/math.ts";
import { type Bilingual, bilingual, type Language } from "./bilingual.ts";
import { termWords } from "./messages/term-words.ts";
import type { Marks, Reader } from "./region.ts";
import { localeFor, marksOf, READER, regionOf } from "./region.ts";

/** A number, or an exact decimal written with a point, which Intl prints without rounding it to a double. */
type Figure = number | `${number}`;

export interface Format {
  readonly marks: Marks;
  /** Up to `most` decimals, and at least `least`. */
  number(value: Figure, most?: number, least?: number): string;
  cents(value: Figure): string;
  /** A sum with every decimal that it has. */
  exact(value: Figure): string;
  multiplier(value: number): string;
  /** An expected count, with only the decimals that matter. */
  rough(count: number): string;
  percent(share: number, decimals?: number): string;
  /** A figure that is a percentage already. Without `decimals`, it keeps all of its own, and at least two. */
  percentage(value: Figure, decimals?: number): string;
  /** A percentage, or "1 in N" once that would be unreadable. */
  chance(share: number): string;
  /** A sum in any currency, which for a coin may need eight decimals. */
  amount(value: number): string;
  /** US dollars, never to be taken for pesos. With cents, unless fewer `decimals` are asked for, so that sums can be seen to add up. */
  dollars(value: number, decimals?: number): string;
  /** A result, with its sign whichever it is. */
  signedDollars(value: number): string;
  /** Arithmetic written with decimal points, in the reader's notation. */
  formula(text: string): string;
  /** A message that has figures written into it, in its language's own marks, with the reader's instead. */
  prose(text: string): string;
  list(items: readonly string[]): string;
  /** In UTC, as archives count days, unless a zone is given. */
  day(time: number, timeZone?: string): string;
  /** The days from one time to another. */
  period(times: readonly [number, number], timeZone?: string): string;
  month(time: number): string;
  /** It names no zone but UTC: a report names the player's own once. */
  moment(time: number, timeZone?: string): string;
  /** The time of day alone. */
  clock(time: number, timeZone: string): string;
  card(card: Card): string;
}

/** U+FE0E asks for the plain sign, not its emoji. */
export const SUIT_SIGNS: Record<Suit, string> = { D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e", C: "♣\ufe0e" };

export function formatFor(
  language: Language,
  reader: Reader = {},
  marks = marksOf(localeFor(language, reader)),
): Format {
  const numberFormats = new Map<number, Intl.NumberFormat>();
  const spanish = language === "es";
  const [region, locale] = [regionOf(reader), localeFor(language, reader)];
  const { group, decimal } = marks;
  const withMarks = (text: string, point: string): string =>
    text.replace(/(?<=\d)[.,](?=\d)/g, (mark) => (mark === point ? decimal : group));

  // Only the marks are the region's. Spain would leave 9999 ungrouped beside 10.000, and India's 1,00,000 cannot be typed back.
  function inEnglish(value: Figure, most: number, least: number): string {
    const key = most * 100 + least;
    const format =
      numberFormats.get(key) ??
      new Intl.NumberFormat("en", {
        maximumFractionDigits: most,
        minimumFractionDigits: least,
        signDisplay: "negative",
      });
    numberFormats.set(key, format);
    return format.format(value).replace("-", "−");
  }
  const number = (value: Figure, most = 4, least = 0): string =>
    withMarks(inEnglish(value, most, least), ".");

  /** Half the world would read 1.125 as over a thousand, so three decimals get a fourth. */
  const unambiguous = (value: Figure, most: number): string =>
    withMarks(inEnglish(value, most, 2).replace(/^−?[1-9]\d{0,2}\.\d{3}$/, "$&0"), ".");

  function percentage(value: Figure, decimals?: number): string {
    return `${number(value, decimals ?? 8, decimals ?? 2)}${spanish ? "\u00a0" : ""}%`;
  }

  const percent = (share: number, decimals = 2): string => percentage(share * 100, decimals);

  function dollars(value: number, decimals = 2): string {
    const figure = number(Math.abs(value), decimals, decimals);
    const sign = value < 0 && /[1-9]/.test(figure) ? "−" : "";
    if (locale === "es" || locale === "es-ES") return `${sign}${figure}\u00a0US$`;
    return `${sign}${spanish || (region ?? "US") !== "US" ? "US$" : "$"}${figure}`;
  }
  const day = (time: number, timeZone = "UTC"): string =>
    new Date(time).toLocaleDateString(locale, { dateStyle: "medium", timeZone });
  return {
    marks,
    number,
    percent,
    percentage,
    cents: (value) => number(value, 2, 2),
    exact: (value) => unambiguous(value, 20),
    multiplier: (value) => `${unambiguous(value, 4)}×`,
    rough: (count) => (count > 0 && count < 0.01 ? `< ${number(0.01)}` : number(count, count < 10 ? 2 : 0)),
    chance: (share) =>
      share >= 0.001 || share <= 0 ? percent(share) : termWords[language].oneIn(number(1 / share, 0)),
    amount: (value) => unambiguous(withoutNoise(value), 8),
    dollars,
    signedDollars: (value) => (value >= 0.005 ? "+" : "") + dollars(value),
    formula: (text) => text.replace(/(?<=\d)\.(?=\d)/g, decimal),
    prose: (text) => withMarks(text, spanish ? "," : "."),
    list: (items) => new Intl.ListFormat(language).format(items),
    day,
    period: (times, timeZone) => [...new Set(times.map((time) => day(time, timeZone)))].join(" – "),
    month: (time) =>
      new Date(time).toLocaleDateString(locale, { year: "numeric", month: "short", timeZone: "UTC" }),
    moment: (time, timeZone = "UTC") =>
      new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "medium", timeZone }) +
      (timeZone === "UTC" ? " UTC" : ""),
    clock: (time, timeZone) => new Date(time).toLocaleTimeString(locale, { timeStyle: "short", timeZone }),
    card: (card) => termWords[language].card(rankOf(card), suitOf(card)),
  };
}

/** The reader's. */
export const FORMATS: Bilingual<Format> = bilingual(formatFor("es", READER), formatFor("en", READER));
