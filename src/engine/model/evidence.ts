/** Why a result or a payout rests on something that no real bet or calculator output confirms. */
export type DoubtCode =
  | "limbo-formula"
  | "packs-card-31"
  | "pump-rounding"
  | "bars-cut"
  | "table-gap"
  | "dart-near-edge"
  | "banker-third-card"
  | "zoo-cheetah"
  | "samurai-special-scatters"
  | "samurai-double-trigger"
  | "bought-bonus"
  | "bonus-cap"
  | "five-wilds"
  | "second-hand-payout"
  | "exact-tie";

export interface Doubt {
  readonly code: DoubtCode;
  /** The figures in dispute, ours first. */
  readonly figures: readonly number[];
}

/** What a bet returns per unit staked, the stake included. */
export interface Payout {
  readonly multiplier: number;
  readonly doubt?: DoubtCode | undefined;
}
