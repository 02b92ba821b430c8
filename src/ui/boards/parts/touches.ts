import type { StepsTaken } from "../../../engine/model/ladder.ts";

/** Where only one item may be picked, a touch on another moves the pick. */
export function toggled<T>(list: readonly T[], item: T, most = Infinity): T[] {
  if (list.includes(item)) return list.filter((other) => other !== item);
  return most === 1 ? [item] : [...list, item];
}

/** A new pick at an earlier step discards those after it; touching the last pick again takes it back. */
export function pickedAt<T>(picks: readonly T[], step: number, item: T): T[] {
  const again = step === picks.length - 1 && picks[step] === item;
  return again ? picks.slice(0, step) : [...picks.slice(0, step), item];
}

/** Whether a step can be touched: it has been played, or is the next one of a bet still alive. */
export function isReached(
  step: number,
  picks: readonly unknown[],
  settlement: StepsTaken | undefined,
): boolean {
  return step <= (settlement?.survived ?? picks.length);
}
