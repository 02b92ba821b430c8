import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt } from "../engine/errors.ts";
import { formatFor } from "../i18n/format.ts";
import { readDecimal, readFigure, readWhole } from "./read-number.ts";
import { settleFigure } from "./two-readings.ts";

const refusal = (code) => expect.objectContaining({ field: "field", code });

test.each([
  ["0", 0],
  [" 42 ", 42],
  ["007", 7],
  ["1.000", 1000],
  ["1,000", 1000],
  ["10 000", 10_000],
  ["10\u202f000", 10_000],
  ["1'942'124", 1_942_124],
  ["１２", 12],
  ["\u200b5", 5],
  ["9.007.199.254.740.991", Number.MAX_SAFE_INTEGER],
])("whole number %j", (text, value) => {
  expect(readWhole("field", text)).toBe(value);
});

test.each([
  ["", "missing"],
  ["-1", "negative"],
  ["−1", "negative"],
  ["1.5", "not-whole"],
  ["12,34", "not-whole"],
  ["0,125", "not-whole"],
  ["1.234,567", "not-whole"],
  ["1e3", "not-a-number"],
  ["0x10", "not-a-number"],
  ["10⁶", "not-a-number"],
  ["1.23.456", "not-a-number"],
  ["1 2", "not-a-number"],
  ["5x", "not-a-number"],
  [".", "not-a-number"],
  ["9".repeat(41), "too-long"],
])("whole number %j is refused: %s", (text, code) => {
  expect(() => readWhole("field", text)).toThrow(refusal(code));
});

test.each([
  ["0,50", "0.50"],
  ["0.50", "0.50"],
  [",5", "0.5"],
  ["96,2 %", "96.2"],
  ["$1", "1"],
  ["96％", "96"],
  ["US$ 2.5", "2.5"],
  ["1,5 €", "1.5"],
  ["2x", "2"],
  ["1500 Pesos mexicanos", "1500"],
  ["0.5 USDT", "0.5"],
  ["COP $20", "20"],
  ["Bs. 20", "20"],
  ["1,234.50", "1234.50"],
  ["1.234,50", "1234.50"],
  ["1 234,5", "1234.5"],
  ["0,125", "0.125"],
  ["1.000.000", "1000000"],
  ["1234,567", "1234.567"],
  ["1,2500", "1.2500"],
])("decimal %j", (text, value) => {
  expect(readDecimal("field", text)).toBe(value);
});

test.each([
  ["1.000", "ambiguous"],
  ["1,000", "ambiguous"],
  ["$12.345", "ambiguous"],
  ["-$1", "negative"],
  ["$-1", "negative"],
  ["1,234,5", "not-a-number"],
  ["uno", "not-a-number"],
  ...[
    "5 mil pesos",
    "2 millones",
    "1 million dollars",
    "5k",
    "3 M",
    "50 centavos",
    "20 cents",
    "100 sats",
    "50¢",
  ].map((text) => [text, "not-a-number"]),
  [`1${" ".repeat(50_000)}1`, "too-long"],
  ["%", "not-a-number"],
])("decimal refusal %#", (text, code) => {
  expect(() => readDecimal("field", text)).toThrow(refusal(code));
});

test("three decimals are not ambiguous where a thousand is out of the question", () => {
  expect(readDecimal("field", "96,125", 100)).toBe("96.125");
});

const REGIONS = [
  "es-ES",
  "es-MX",
  "es-AR",
  "es-CO",
  "es-CL",
  "es-PE",
  "es-CR",
  "es-419",
  "en-US",
  "en-IN",
  "en-ZA",
  "en-CH",
];

test.each(["es", ...REGIONS])("whatever a page prints in %s is typed back unchanged", (locale) => {
  const format = formatFor(locale.slice(0, 2), { locale });
  const typedBack = (text, kind) => Number(readDecimal("field", settleFigure(text, kind, format.marks)));
  const units = fc.oneof(fc.nat(2000), fc.nat(2e6), fc.nat(1e10));
  const dress = fc.constantFrom(
    "#",
    "$#",
    "+$#",
    "# pesos",
    "MXN #",
    "US$#",
    "# dólares",
    "#€",
    "S/. #",
    "$# M.N.",
  );
  const property = fc.property(units, dress, (count, dressed) => {
    expect(readWhole("field", format.number(count))).toBe(count);
    expect(typedBack(dressed.replace("#", format.number(count)), "money")).toBe(count);
    expect(typedBack(format.dollars(count, 0), "money")).toBe(count);
    expect(typedBack(format.dollars(count / 100), "money")).toBe(count / 100);
    expect(typedBack(format.amount(count / 1000), "money")).toBe(count / 1000);
    expect(typedBack(format.multiplier(count / 1000), "multiplier")).toBe(count / 1000);
    expect(typedBack(`${format.number(1000 * count)}x`, "multiplier")).toBe(1000 * count);
  });
  fc.assert(property);
});

test.each([
  ["es-ES", "multiplier", "1.125", "ambiguous"],
  ["es-ES", "money", "1,500", "ambiguous"],
  ["es-ES", "money", "1.125 BTC", "ambiguous"],
  ["es-MX", "money", "1.500", "ambiguous"],
  ["es-MX", "multiplier", "1.000", "ambiguous"],
  ["es-MX", "multiplier", "1.125×", "1.1250"],
  ["es-MX", "multiplier", "1,125x", "1125"],
  ["es-MX", "money", ".500", "0.500"],
])("in %s, the %s %s is %s", (locale, kind, text, reading) => {
  const found = attempt(() =>
    readDecimal("field", settleFigure(text, kind, formatFor("es", { locale }).marks)),
  );
  expect(found.code ?? found).toBe(reading);
});

test("whatever Intl prints with two decimals reads back", () => {
  const locales = fc.constantFrom("es-ES", "es-MX", "es-AR", "en-US", "fr-FR", "de-CH");
  fc.assert(
    fc.property(fc.nat(1e10), locales, (cents, locale) => {
      const printed = (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
      expect(Number(readDecimal("field", printed))).toBe(cents / 100);
    }),
  );
});

test.each([
  ["0", "too-small"],
  ["100", "too-large"],
  ["5,001", "too-precise"],
])("figure %j is refused: %s", (text, code) => {
  expect(() => readFigure("field", text, { min: 0.01, max: 99.99, decimals: 2 })).toThrow(refusal(code));
});
