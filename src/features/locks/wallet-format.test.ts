import { expect, test } from "vitest";
import { decodeWallet, encodeWallet } from "./wallet-format.ts";

const VERSION_1 = '{"state":{"coins":742,"hundredths":37},"version":1}';

test("a literal version 1 wallet opens whole, and is written back the same", () => {
  expect(decodeWallet(VERSION_1)).toEqual({ coins: 742, hundredths: 37 });
  expect(encodeWallet({ coins: 742, hundredths: 37 })).toBe(VERSION_1);
});

test.each([
  "",
  "null",
  "{",
  "[]",
  '{"version":1}',
  VERSION_1.replace("742", "-1"),
  VERSION_1.replace("742", "1.5"),
  VERSION_1.replace("742", '"742"'),
  VERSION_1.replace("742", "1e99"),
  VERSION_1.replace("37", "100"),
  VERSION_1.replace(":1}", ":0}"),
])("%j is damaged", (text) => {
  expect(decodeWallet(text)).toBe("damaged");
});

test("a later version is newer, whatever it holds", () => {
  expect(decodeWallet('{"version":2}')).toBe("newer");
});
