import { expect, test } from "vitest";
import { csvLines } from "./csv.ts";

test("follows the chosen decimal mark, and quotes every cell", () => {
  const row = [1.5, -2, "x,=1+1", 'dijo "sí"; adiós', undefined];
  expect(csvLines([row], ".")).toBe('"1.5","-2","x,=1+1","dijo ""sí""; adiós",""\r\n');
  expect(csvLines([row], ",")).toBe('"1,5";"-2";"x,=1+1";"dijo ""sí""; adiós";""\r\n');
});

test.each(["=1+1", " =cmd", "+34", "-x", "@SUM(A1)", "007", "12e5", "1-2", "3/4", "TRUE", "'a"])(
  "%j stays text",
  (text) => {
    expect(csvLines([[text]], ".")).toBe(`"'${text}"\r\n`);
  },
);

test("ordinary text is untouched, and a 16-digit nonce keeps its digits", () => {
  expect(csvLines([["aR3kRBVn", "e", 2 ** 53 - 1]], ".")).toBe(`"aR3kRBVn","e","'9007199254740991"\r\n`);
});

test("a control character is spelt out, so that it reaches no terminal", () => {
  expect(csvLines([["\tx", "a\n\x1b[2J\u202e"]], ".")).toBe(`"'\\u0009x","a\\u000a\\u001b[2J\\u202e"\r\n`);
});
