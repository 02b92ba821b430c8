import type { StepsTaken } from "../../../../engine/model/ladder.ts";

export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

/** A new pick at an earlier step discards those after it; touching the last pick again takes it back. */
export function pickedAt<T>(picks: readonly T[], step: number, item: T): T[] {
  const again = step === picks.length - 1 && picks[step] === item;
  return again ? picks.slice(0, step) : [...picks.slice(0, step), item];
}

/** Whether a step can be touched: it has been played, or is the next one of a bet still alive. */
export function isReached(step: number, settlement: StepsTaken | undefined): boolean {
  return step <= (settlement?.survived ?? 0);
}
