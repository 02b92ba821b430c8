import type { Doubt } from "./doubts.ts";
import { isConfirmed } from "./evidence.ts";
import type { Payout } from "./prizes.ts";

export interface Paid extends Payout {
  readonly finished: true;
  /** Everything staked, in opening bets, where that is not 1: doubles, splits, insurance, a bought bonus. */
  readonly stakes?: number;
}

export interface Unfinished {
  readonly finished: false;
  readonly multiplier?: undefined;
  /** What is unconfirmed in the play so far. */
  readonly doubt?: Doubt | undefined;
}

/** How a play stands. `Detail` is what its board and its sentence need to show how it got there. */
export type Settlement<Detail = object> = (Paid | Unfinished) & Detail;

export function paid({ multiplier, evidence, doubt, leeway, likely }: Payout): Paid {
  return { finished: true, multiplier, evidence, doubt, leeway, likely };
}

/** What is unconfirmed in a payout. Whatever shows one shows these. */
export function doubtsOf({ evidence = "real", doubt }: Partial<Payout>): Doubt[] {
  if (doubt) return [doubt];
  return isConfirmed(evidence) ? [] : [{ code: "second-hand-payout", figures: [] }];
}

/** The doubts of a draw and of its settlement, each once. */
export function doubtsOfBet(
  trace: { readonly doubts: readonly Doubt[] },
  settlement: Settlement | undefined,
): Doubt[] {
  const ofPayout = doubtsOf(settlement ?? {});
  return [
    ...trace.doubts,
    ...ofPayout.filter(({ code }) => !trace.doubts.some((known) => known.code === code)),
  ];
}
