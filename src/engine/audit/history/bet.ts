import type { Trial } from "../../luck/trial.ts";
import type { Check } from "../check.ts";
import type { Decoding } from "../reading/read-record.ts";

/** The bets made with one hashed server seed and one client seed. */
export interface Pair {
  readonly hash: string;
  readonly clientSeed: string;
  readonly bets: Bet[];
  /** Whether a record states the hash. If none does, it was worked out from a seed, and promised nothing. */
  committed: boolean;
}

/** A game that is not one of ours, as its records name it. Its bets share one such object. */
export interface OtherGame {
  readonly title: string | undefined;
  readonly provider: string | undefined;
  readonly isLive: boolean;
}

/** All that the audit keeps of a record. */
export interface Bet {
  /** Its number among the distinct bets, in the order that they came. */
  readonly place: number;
  readonly id: string;
  /** The id that the player sees, and that support asks for. */
  readonly iid: string | undefined;
  readonly file: string;
  /** From the API or a bot's log, not from the archive. */
  readonly copied: boolean;
  readonly time: number | undefined;
  readonly otherGame: OtherGame | undefined;
  readonly currency: string | undefined;
  readonly amount: number | undefined;
  readonly paid: number | undefined;
  readonly multiplier: number | undefined;
  /** What the stake returns on average. */
  readonly expectedReturn: number | undefined;
  /** The stake in dollars, on its day. */
  readonly value: number | undefined;
  /** Undefined where it has trials that no other bet shares. Those are worked out again when they are wanted. */
  readonly trials: readonly Trial[] | undefined;
  /** An open bet, or a sports bet that was turned down, has neither won nor lost anything. */
  readonly standing: "settled" | "open" | "rejected";
  readonly pair: Pair | undefined;
  readonly nonce: number | undefined;
  readonly decoding: Decoding;
  payout: Check;
  /** Other records with this id and different contents. */
  versions: Bet[] | undefined;
}

/** Whether it is one of several records with one id and different contents. */
export const isInConflict = ({ payout }: Bet): boolean => "reason" in payout && payout.reason === "conflict";
