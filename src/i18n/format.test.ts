import { expect, test } from "vitest";
import { FORMATS, formatFor } from "./format.ts";
import { formatOfGame } from "./games/all-game-words.ts";
import { regionOf } from "./region.ts";

test.each([
  [1.125, "1,1250×", "1.1250×"],
  [18.975, "18,9750×", "18.9750×"],
  [0.125, "0,125×", "0.125×"],
  [1.2, "1,20×", "1.20×"],
  [24750, "24.750,00×", "24,750.00×"],
])("a multiplier of %d is %s, which nobody takes for thousands, or %s", (value, spanish, english) => {
  expect([FORMATS.es.multiplier(value), FORMATS.en.multiplier(value)]).toEqual([spanish, english]);
});

test("a roulette chip is named by its number, and an unknown id stays as it is", () => {
  expect(["number17", "number"].map(formatOfGame("roulette", "en").term)).toEqual([
    expect.stringMatching(/ 17$/),
    "number",
  ]);
});

// The marks are those of CLDR. A browser in another language, or with no region, leaves the language's own.
test.each([
  ["es", undefined, "1.234,50\u00a0US$", "1.234 10.000"],
  ["es", "es", "1.234,50\u00a0US$", "1.234 10.000"],
  ["es", "es-ES", "1.234,50\u00a0US$", "1.234 10.000"],
  ["es", "en-US", "1.234,50\u00a0US$", "1.234 10.000"],
  ["es", "es-AR", "US$1.234,50", "1.234 10.000"],
  ["es", "es-MX", "US$1,234.50", "1,234 10,000"],
  ["es", "es-PE", "US$1,234.50", "1,234 10,000"],
  ["es", "es-US", "US$1,234.50", "1,234 10,000"],
  ["es", "es-419", "US$1,234.50", "1,234 10,000"],
  ["es", "ES-Latn-mx-u-nu-arab", "US$1,234.50", "1,234 10,000"],
  ["en", undefined, "$1,234.50", "1,234 10,000"],
  ["en", "en-US@posix", "$1,234.50", "1,234 10,000"],
  ["en", "en-CA", "US$1,234.50", "1,234 10,000"],
  ["en", "es-AR", "US$1,234.50", "1,234 10,000"],
])("a page in %s, in a browser in %s, writes %s", (language, browser, dollars, counts) => {
  const format = formatFor(language, { locale: browser });
  expect(format.dollars(1234.5)).toBe(dollars);
  expect([1234, 10000].map((count) => format.number(count)).join(" ")).toBe(counts);
});

test.each([
  ["en-US", "America/Mexico_City", "MX", "1,234.50"],
  ["en-GB", "America/Tijuana", "MX", "1,234.50"],
  ["es", "America/Mexico_City", "MX", "1,234.50"],
  ["es-419", "America/Bogota", "CO", "1.234,50"],
  ["es-US", "America/Argentina/Salta", "AR", "1.234,50"],
  ["es-US", "America/Chicago", "US", "1,234.50"],
  ["es-ES", "America/Mexico_City", "ES", "1.234,50"],
  ["es-MX", "Europe/Madrid", "MX", "1,234.50"],
  ["en-CA", "UTC", "CA", "1.234,50"],
])(
  "a browser in %s, in the zone of %s, is in %s, and reads %s in Spanish",
  (locale, timeZone, region, figure) => {
    const reader = { locale, timeZone };
    expect([regionOf(reader), formatFor("es", reader).cents(1234.5)]).toEqual([region, figure]);
  },
);

test("figures written into a message change their marks, and its punctuation stays", () => {
  const message = "Una de 10.001, de 0,00 a 100,00. Son 1, 2 o 3.";
  expect(formatFor("es", { locale: "es-MX" }).prose(message)).toBe(
    "Una de 10,001, de 0.00 a 100.00. Son 1, 2 o 3.",
  );
  expect(formatFor("es", { locale: "es-AR" }).prose(message)).toBe(message);
});
