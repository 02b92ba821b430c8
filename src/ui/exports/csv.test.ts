import { expect, test } from "vitest";
import { csvLines } from "./csv.ts";

test("follows the spreadsheet's decimal mark", () => {
  const row = [1.5, -2, "a;b", 'dijo "sí",\nadiós', undefined];
  expect(csvLines([row], "es-MX")).toBe('1.5,-2,a;b,"dijo ""sí"",\nadiós",\r\n');
  expect(csvLines([row], "es-ES")).toBe('1,5;-2;"a;b";"dijo ""sí"",\nadiós";\r\n');
});

test.each(["=1+1", " =cmd", "+34", "-x", "@SUM(A1)", "\tx", "007", "12e5", "1-2", "3/4", "TRUE", "'a"])(
  "%j stays text",
  (text) => {
    expect(csvLines([[text]], "en")).toBe(`'${text}\r\n`);
  },
);

test("ordinary text is untouched, and a 16-digit nonce keeps its digits", () => {
  expect(csvLines([["aR3kRBVn", "e", 2 ** 53 - 1]], "en")).toBe("aR3kRBVn,e,'9007199254740991\r\n");
});
