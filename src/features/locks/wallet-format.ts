/** The stored wallet. Whatever a released version wrote must open here for good. */
import type { Wallet } from "../../engine/locks/wallet.ts";

const VERSION = 1;

export function encodeWallet({ coins, hundredths }: Wallet): string {
  return JSON.stringify({ state: { coins, hundredths }, version: VERSION });
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

export function decodeWallet(text: string): Wallet | "damaged" | "newer" {
  try {
    const { state, version } = JSON.parse(text);
    if (typeof version === "number" && version > VERSION) return "newer";
    const { coins, hundredths } = state;
    return version === VERSION && isCount(coins) && isCount(hundredths) && hundredths < 100
      ? { coins, hundredths }
      : "damaged";
  } catch {
    return "damaged";
  }
}
