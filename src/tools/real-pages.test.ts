import { expect, test } from "vitest";
import { readPublicAddress } from "./real-pages.ts";

test.each([
  [undefined, undefined],
  [" ", undefined],
  ["https://Example.org", "https://example.org/"],
  [" https://example.org/cotejo ", "https://example.org/cotejo/"],
  ["https://example.org/cotejo/", "https://example.org/cotejo/"],
])("the public address %j is %j", (setting, address) => {
  expect(readPublicAddress(setting)).toBe(address);
});

test.each(["example.org", "localhost:4173", "https://example.org/#/auditoria"])(
  "%s is refused",
  (setting) => {
    expect(() => readPublicAddress(setting)).toThrow("COTEJO_URL must be an address");
  },
);
