import fc from "fast-check";
import { expect, test } from "vitest";
import { estimate, extraCost } from "./estimate.ts";

test.each([
  [96, 1, 1000, "1000.00", "960.00", "40.00"],
  [96, 1, 100, "100.00", "96.00", "4.00"],
  [96, 2, 1000, "2000.00", "1920.00", "80.00"],
  [94, 1, 1000, "1000.00", "940.00", "60.00"],
  [96, "0.50", 4000, "2000.00", "1920.00", "80.00"],
  // 1.005 exactly, which a double holds as 1.00499…
  [50, "2.01", 1, "2.01", "1.01", "1.00"],
  [100, 0.1, 3, "0.30", "0.30", "0.00"],
  ["99.99", "999999.9999", 999_999_999, "999999998900000.00", "999899998900110.00", "99999999890.00"],
])("%s %% of %s × %s", (rtp, bet, spins, handle, expectedReturn, expectedLoss) => {
  expect(estimate({ rtp, bet, spins })).toMatchObject({
    handle,
    expectedReturn,
    expectedLoss,
    lossUnderACent: false,
  });
});

test("a real loss that rounds to nothing is flagged", () => {
  expect(estimate({ rtp: 96, bet: 0.01, spins: 1 })).toMatchObject({
    expectedLoss: "0.00",
    exactReturn: "0.0096",
    lossUnderACent: true,
  });
});

test("return plus loss is the handle as displayed, and the return is within half a cent", () => {
  const cents = (text) => BigInt(text.replace(".", ""));
  const inputs = [
    fc.integer({ min: 1001, max: 100_000 }),
    fc.integer({ min: 100, max: 1e10 }),
    fc.integer({ min: 1, max: 1e9 }),
  ];
  fc.assert(
    fc.property(...inputs, (rtp, bet, spins) => {
      const result = estimate({ rtp: (rtp / 1e3).toFixed(3), bet: (bet / 1e4).toFixed(4), spins });
      expect(cents(result.expectedReturn) + cents(result.expectedLoss)).toBe(cents(result.handle));
      expect(cents(result.handle)).toBe((BigInt(bet) * BigInt(spins) + 50n) / 100n);
      expect(cents(result.expectedReturn)).toBe(
        (BigInt(bet) * BigInt(spins) * BigInt(rtp) + 5_000_000n) / 10_000_000n,
      );
    }),
    { numRuns: 1000 },
  );
});

test("94 against 96 over 10,000 costs 200 more", () => {
  expect(extraCost({ rtp: 96, bet: 1, spins: 10_000 }, 94)).toBe("200.00");
  expect(extraCost({ rtp: 94, bet: 1, spins: 10_000 }, 96)).toBe("-200.00");
});

test.each([
  ["rtp", 0.96, "not-a-percentage"],
  ["rtp", 1, "not-a-percentage"],
  ["rtp", 100.01, "too-large"],
  ["rtp", "x", "not-a-number"],
  ["bet", 0.009, "too-small"],
  ["bet", "1.00001", "too-precise"],
  ["bet", 1_000_000.01, "too-large"],
  ["bet", -1, "negative"],
  ["spins", 0, "too-small"],
  ["spins", 1.5, "not-whole"],
  ["spins", 1e9 + 1, "too-large"],
  ["spins", undefined, "not-a-number"],
])("refuses %s %s: %s", (field, value, code) => {
  expect(() => estimate({ rtp: 96, bet: 1, spins: 1000, [field]: value })).toThrow(
    expect.objectContaining({ field, code }),
  );
});
