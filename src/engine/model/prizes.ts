import type { Doubt, Evidence } from "./evidence.ts";
import { weaker } from "./evidence.ts";

/** What a bet returns per unit staked, the stake included. */
export interface Payout {
  readonly multiplier: number;
  readonly evidence: Evidence;
  /** The point that is unconfirmed, where there is more to say than the evidence does. */
  readonly doubt?: Doubt | undefined;
  /** How far a record's multiplier may differ and still agree, where sources round the prize differently. */
  readonly leeway?: number | undefined;
}

export interface Prize extends Payout {
  readonly chance: number;
}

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

export function expectedReturn(prizes: readonly Prize[]): number {
  return prizes.reduce((total, { multiplier, chance }) => total + multiplier * chance, 0);
}

/** The prizes of a bet that wins `prize` or nothing. */
export function orNothing(prize: Prize): Prize[] {
  return [{ multiplier: 0, evidence: "real", chance: 1 - prize.chance }, prize];
}

/** One prize per multiplier, ascending, on the weakest evidence among those merged. */
export function mergePrizes(prizes: readonly Prize[]): Prize[] {
  const merged = new Map<number, Prize>();
  for (const { multiplier, chance, evidence } of prizes) {
    const known = merged.get(multiplier);
    merged.set(multiplier, {
      multiplier,
      chance: chance + (known?.chance ?? 0),
      evidence: weaker(evidence, known?.evidence ?? evidence),
    });
  }
  return [...merged.values()].sort((a, b) => a.multiplier - b.multiplier);
}

/** The prizes of independent draws whose multipliers `combine` into one. */
export function combinePrizes(
  draws: readonly (readonly Prize[])[],
  combine: (a: number, b: number) => number,
): Prize[] {
  return draws.map(mergePrizes).reduce((first, second) =>
    mergePrizes(
      first.flatMap((a) =>
        second.map((b) => ({
          multiplier: combine(a.multiplier, b.multiplier),
          chance: a.chance * b.chance,
          evidence: weaker(a.evidence, b.evidence),
        })),
      ),
    ),
  );
}
