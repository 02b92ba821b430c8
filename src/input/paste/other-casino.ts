/** Another casino's seeds look much like Stake's, and would give a false result under Stake's rules. */
import { hashSeed, hashSeedBytes } from "../../engine/fairness/commitment.ts";
import type { OtherCasino } from "./pasted.ts";
import { codesIn } from "./read-codes.ts";

/** No list could be whole: any other casino is known by its link, or by the look of its seeds. */
const KNOWN =
  /(?<![\w-])(?:roobet|bc[. ]?game|rollbit|duelbits|gamdom|rainbet|bustabit|bustadice|wolf\.?bet|shuffle|duel|blaze|aviator|spribe)(?![\w-])/i;
const SHA_512 = /\b[0-9a-f]{128}\b/i;
/** Stake's server seeds are 64 hex digits. One of about that length is more likely miscopied. */
const FOREIGN_SEED = /^(?=.*[g-z]).{16,55}$/i;

/** `named` is the site of a link with seeds, `chat` the text that is no field, and `seeds` those under a label. */
export function findOtherCasino(
  text: string,
  chat: string,
  seeds: readonly string[],
  named?: string,
): OtherCasino | undefined {
  const hashes = new Set(codesIn(text).map((code) => code.toLowerCase()));
  const words = [...new Set(text.match(/[\w-]{8,}/g))];
  const byText = words.filter((word) => hashes.has(hashSeed(word)));
  const byBytes = words.some((word) => hashes.has(hashSeedBytes(word) ?? ""));
  const casino = named ?? KNOWN.exec(chat)?.[0];
  const looksForeign =
    byBytes || SHA_512.test(text) || [...byText, ...seeds].some((seed) => FOREIGN_SEED.test(seed));
  if (!casino && !looksForeign) return undefined;
  return { casino, fit: byBytes ? "bytes" : byText.length > 0 ? "text" : undefined };
}
