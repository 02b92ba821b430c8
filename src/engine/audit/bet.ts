import type { Trial } from "../luck/trial.ts";
import type { Check } from "./check.ts";
import type { Play } from "./read-record.ts";

/** The bets made with one hashed server seed and one client seed. */
export interface Pair {
  readonly hash: string;
  readonly clientSeed: string;
  readonly bets: Bet[];
  serverSeed: string | undefined;
  /** Whether a record states the hash. If none does, it was worked out from a seed, and promised nothing. */
  committed: boolean;
}

/** All that the audit keeps of a record. */
export interface Bet {
  readonly id: string;
  /** The id that the player sees, and that support asks for. */
  readonly iid: string | undefined;
  readonly file: string;
  /** From the API or a bot's log, not from the archive. */
  readonly copied: boolean;
  readonly time: number | undefined;
  /** The record's own name for a game that is not one of ours. */
  readonly title: string | undefined;
  readonly currency: string | undefined;
  readonly amount: number | undefined;
  readonly paid: number | undefined;
  readonly multiplier: number | undefined;
  /** What the stake returns on average. */
  readonly expectedReturn: number | undefined;
  /** The stake in dollars, on its day. */
  readonly value: number | undefined;
  readonly trials: readonly Trial[];
  /** An open bet, or a sports bet that was turned down, has neither won nor lost anything. */
  readonly standing: "settled" | "open" | "rejected";
  readonly pair: Pair | undefined;
  readonly nonce: number | undefined;
  readonly play: Play;
  payout: Check;
  outcome: Check;
  /** Other records with this id and different contents. */
  versions: Bet[] | undefined;
  /** Another bet that used this nonce of this pair. */
  sameNonce: Bet | undefined;
}
