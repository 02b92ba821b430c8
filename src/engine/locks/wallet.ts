import { FIRST_COINS } from "../games/own/locks.ts";

/** Virtual coins. Whole numbers throughout, so that no hundredth is made or lost by rounding. */
export interface Wallet {
  readonly coins: number;
  /** The carried fraction, from 0 to 99. */
  readonly hundredths: number;
}

export const NEW_WALLET: Wallet = { coins: FIRST_COINS, hundredths: 0 };
const RESTORE_BELOW = 10;

/** Undefined if the balance does not cover the stake. */
export function takeStake(wallet: Wallet, stake: number): Wallet | undefined {
  return stake <= wallet.coins ? { ...wallet, coins: wallet.coins - stake } : undefined;
}

export function credit(wallet: Wallet, hundredths: number): Wallet {
  const carried = wallet.hundredths + hundredths;
  // The cap keeps even an absurd balance storable; no amount of play reaches it.
  const coins = Math.min(Number.MAX_SAFE_INTEGER, wallet.coins + Math.floor(carried / 100));
  return { coins, hundredths: carried % 100 };
}

/** Sets the balance, rather than adding to it, and keeps the fraction. Undefined while not allowed. */
export function restore(wallet: Wallet): Wallet | undefined {
  return wallet.coins < RESTORE_BELOW ? { ...wallet, coins: NEW_WALLET.coins } : undefined;
}
