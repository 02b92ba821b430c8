/** Limits on one record. Past them, sums overflow and so does the stack, so the record is refused. */
import type { Json } from "./find-records.ts";

/** Real files nest a bet five deep at most, and a bet's own fields as much again. */
export const MAX_DEPTH = 16;
export const MAX_SUM = 1e15;
/** The smallest unit of any coin. Dollars are divided by the stake, so a smaller one could overflow them. */
const MIN_STAKE = 1e-18;

export function isTooDeep(value: unknown, levelsLeft = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levelsLeft === 0 || Object.values(value).some((part) => isTooDeep(part, levelsLeft - 1));
}

const isTooLarge = (sum: unknown): boolean => typeof sum === "number" && sum > MAX_SUM;

export function hasImpossibleSum({ amount, payout, payoutMultiplier, value, expectedAmount }: Json): boolean {
  return (
    isTooLarge(amount) ||
    isTooLarge(payout) ||
    isTooLarge(payoutMultiplier) ||
    isTooLarge(value) ||
    isTooLarge(expectedAmount) ||
    (typeof amount === "number" && amount > 0 && amount < MIN_STAKE)
  );
}
