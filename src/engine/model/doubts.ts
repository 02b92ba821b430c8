/**
 * Every reason to be unsure, and where it can arise: in a `bet` that is worked out from its seeds, or in a `record`
 * that disagrees with an unconfirmed rule. Programs read these codes, so none is ever renamed.
 */
export const DOUBTS = {
  "limbo-formula": ["bet"],
  "packs-card-31": ["bet"],
  "pump-rounding": ["bet"],
  "bars-cut": ["bet"],
  "table-gap": ["bet"],
  "dart-near-edge": ["bet"],
  "banker-third-card": ["bet"],
  "zoo-cheetah": ["bet"],
  "samurai-special-scatters": ["bet"],
  "samurai-double-trigger": ["bet"],
  "bought-bonus": ["bet", "record"],
  "bonus-cap": ["bet"],
  "five-wilds": ["bet"],
  "second-hand-payout": ["bet"],
  "exact-tie": ["bet", "record"],
  "unrounded-step": ["bet"],
  "split-order": ["bet"],
  "hilo-cards": ["bet", "record"],
  "second-hand": ["record"],
  "win-limit": ["record"],
  rounding: ["record"],
  "old-limbo": ["record"],
  "bonus-spins": ["record"],
  "gem-order": ["record"],
  "guessed-shape": ["record"],
  "uncommitted-seed": ["record"],
} as const;

type ArisingIn<Place> = {
  [Code in keyof typeof DOUBTS]: Place extends (typeof DOUBTS)[Code][number] ? Code : never;
}[keyof typeof DOUBTS];

export type DoubtCode = ArisingIn<"bet">;
export type RecordDoubt = ArisingIn<"record">;

export interface Doubt {
  readonly code: DoubtCode;
  /** The figures in dispute, ours first. */
  readonly figures: readonly number[];
}
