import type { Chance, Distribution, Join } from "../chance/distribution.ts";
import { combine, merge } from "../chance/distribution.ts";
import type { Doubt } from "./doubts.ts";
import type { Evidence } from "./evidence.ts";
import { weaker } from "./evidence.ts";

/** What a bet returns per unit staked, the stake included. */
export interface Payout {
  readonly multiplier: number;
  readonly evidence: Evidence;
  /** The point that is unconfirmed, where there is more to say than the evidence does. */
  readonly doubt?: Doubt | undefined;
  /** How far a record's multiplier may differ and still agree, where sources round the prize differently. */
  readonly leeway?: number | undefined;
  /** What averages count in its place, where the multiplier seems to be a misprint. */
  readonly likely?: number | undefined;
}

export interface Prize extends Payout, Chance {}

/** The share of stakes that comes back. The two ends differ where it depends on the player's choices. */
export interface Rtp {
  readonly low: number;
  readonly high: number;
}

export const LOSS: Payout = { multiplier: 0, evidence: "real" };

export function multiplierOf(paying: { readonly multiplier: number }): number {
  return paying.multiplier;
}

export function rtpOf(...returns: number[]): Rtp {
  return { low: Math.min(...returns), high: Math.max(...returns) };
}

/** The prizes of a bet that wins `prize` or nothing. */
export function orNothing(prize: Prize): Prize[] {
  return [{ multiplier: 0, evidence: "real", chance: 1 - prize.chance }, prize];
}

/** A generated table's rows: each multiplier, and its chance. */
export type PrizeRows = readonly (readonly [multiplier: number, chance: number])[];

export function prizesOfRows(rows: PrizeRows, evidenceOf: (multiplier: number) => Evidence): Prize[] {
  return rows.map(([multiplier, chance]) => ({ multiplier, chance, evidence: evidenceOf(multiplier) }));
}

/** A prize that is made of several rests on the weakest evidence among them. */
const joinPrizes: Join<Prize> = (multiplier, chance, a, b) => ({
  multiplier,
  chance,
  evidence: weaker(a.evidence, b.evidence),
});

export function mergePrizes(prizes: Distribution<Prize>): Prize[] {
  return merge(prizes, joinPrizes);
}

export function combinePrizes(
  draws: readonly Distribution<Prize>[],
  operation: (a: number, b: number) => number,
): Prize[] {
  return combine(draws, operation, joinPrizes);
}
