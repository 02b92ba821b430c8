/** The stored wallet. Whatever a released version wrote must open here for good. */
import * as v from "valibot";
import type { Wallet } from "../../engine/locks/wallet.ts";

const VERSION = 1;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const CURRENT = v.object({
  version: v.literal(VERSION),
  state: v.object({ coins: count, hundredths: v.pipe(count, v.maxValue(99)) }),
});
const NEWER = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });
const STORED = v.pipe(v.string(), v.parseJson(), v.union([CURRENT, NEWER]));

export function encodeWallet({ coins, hundredths }: Wallet): string {
  return JSON.stringify({ state: { coins, hundredths }, version: VERSION });
}

export function decodeWallet(text: string): Wallet | "damaged" | "newer" {
  const stored = v.safeParse(STORED, text);
  if (!stored.success) return "damaged";
  return "state" in stored.output ? stored.output.state : "newer";
}
