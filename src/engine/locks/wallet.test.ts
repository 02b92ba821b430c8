import fc from "fast-check";
import { expect, test } from "vitest";
import { credit, restore, takeStake } from "./wallet.ts";

test("only a restore creates or loses a hundredth", () => {
  const operation = fc.oneof(
    fc.record({ stake: fc.constantFrom(10, 25, 50, 100) }),
    fc.record({ payout: fc.nat(2500) }),
    fc.constant({ restore: true }),
  );
  const start = fc.record({ coins: fc.nat(300), hundredths: fc.nat(99) });
  fc.assert(
    fc.property(start, fc.array(operation, { maxLength: 200, size: "max" }), (first, operations) => {
      let wallet = first;
      let ledger = first.coins * 100 + first.hundredths;
      for (const { stake, payout } of operations) {
        if (stake) {
          wallet = takeStake(wallet, stake) ?? wallet;
          if (ledger >= stake * 100) ledger -= stake * 100;
        } else if (payout !== undefined) {
          wallet = credit(wallet, payout);
          ledger += payout;
        } else {
          wallet = restore(wallet) ?? wallet;
          if (ledger < 1000) ledger = 100_000 + (ledger % 100);
        }
        expect(wallet).toEqual({ coins: Math.floor(ledger / 100), hundredths: ledger % 100 });
      }
    }),
  );
});

test("restore works at 9.99 and not at 10", () => {
  expect(restore({ coins: 9, hundredths: 99 })).toEqual({ coins: 1000, hundredths: 99 });
  expect(restore({ coins: 10, hundredths: 0 })).toBeUndefined();
});
