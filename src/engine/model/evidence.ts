/**
 * What a prize or a rule rests on, from the firmest to the weakest:
 * - `real`: archived bets were paid so.
 * - `published`: the operator's calculator or the game's screen shows it.
 * - `second-hand`: only third parties say so. A record that disagrees is a doubt, never a mismatch.
 * - `disputed`: at odds with the operator's own RTP. Even agreeing with it proves nothing.
 */
export const EVIDENCE = ["real", "published", "second-hand", "disputed"] as const;
export type Evidence = (typeof EVIDENCE)[number];

export function isConfirmed(evidence: Evidence): boolean {
  return evidence === "real" || evidence === "published";
}

export function weaker(a: Evidence, b: Evidence): Evidence {
  return a !== b && EVIDENCE.indexOf(a) > EVIDENCE.indexOf(b) ? a : b;
}
