import type { SeedPair } from "../fairness/blocks.ts";
import { locksTried, prizeInHundredths } from "../games/own/locks.ts";
import { verify } from "../verify.ts";

/** Every round has a fresh server seed, so its nonce never moves. */
export const ROUND_NONCE = 0;

export interface LockBet extends SeedPair {
  readonly stake: number;
  readonly exit: number;
}

export interface LockRound extends LockBet {
  /** Whether each lock that was tried opened. */
  readonly tried: readonly boolean[];
  readonly prizeHundredths: number;
}

/** Played by `verify`, so a round and its check cannot disagree. */
export function playRound(bet: LockBet): LockRound {
  const { opened, multiplier } = verify("locks", { ...bet, nonce: ROUND_NONCE });
  return {
    ...bet,
    tried: opened.slice(0, locksTried(opened, bet.exit)),
    prizeHundredths: multiplier > 0 ? prizeInHundredths(bet.stake, bet.exit) : 0,
  };
}
