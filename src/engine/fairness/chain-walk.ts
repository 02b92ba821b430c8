/** Finds which round of which chain a hash is, by hashing back to a point whose round is known. */
import type { ChainGame } from "./chains.ts";
import { CHAIN_LENGTH, CHAINS, type Chain } from "./chains.ts";
import { CHECKPOINT_SPACING, CHECKPOINTS } from "./checkpoints.ts";
import { hashUntil } from "./kernel/hash-chain.ts";

export interface Walk {
  /** Where the walk stands, as lower-case hex. */
  readonly hash: string;
  readonly steps: number;
  readonly verdict: "running" | "found" | "unknown";
  /** Once found: the starting hash's round, and that of the known point reached (0 is the terminating hash). */
  readonly found?: { readonly chain: Chain; readonly round: number; readonly reached: number };
}

function knownPoints(useCheckpoints: boolean): Map<string, { chain: Chain; reached: number }> {
  const points = new Map<string, { chain: Chain; reached: number }>();
  for (const chain of CHAINS) {
    if (!chain.terminatingHash) continue;
    const hashes = [chain.terminatingHash, ...((useCheckpoints && CHECKPOINTS[chain.id]) || [])];
    for (const [index, hash] of hashes.entries())
      points.set(hash, { chain, reached: index * CHECKPOINT_SPACING });
  }
  return points;
}

/** Goes up to `stride` steps further. Without checkpoints, only a published terminating hash ends it. */
export function continueWalk(walk: Walk, stride: number, useCheckpoints: boolean): Walk {
  const points = knownPoints(useCheckpoints);
  const { hash, steps: taken } = hashUntil(
    walk.hash,
    Math.min(stride, CHAIN_LENGTH - walk.steps),
    new Set(points.keys()),
  );
  const steps = walk.steps + taken;
  const point = points.get(hash);
  if (!point) return { hash, steps, verdict: steps < CHAIN_LENGTH ? "running" : "unknown" };
  return { hash, steps, verdict: "found", found: { ...point, round: point.reached + steps } };
}

/** "found" alone says that the round was fixed in advance; "unknown" accuses nobody. */
export type ChainProof =
  | { readonly verdict: "unknown"; readonly round?: undefined; readonly chain?: undefined }
  | {
      readonly verdict: "found" | "other-game" | "other-salt";
      /** 0 is the published hash itself. */
      readonly round: number;
      /** The round of the checkpoint that ended the walk, or 0 if it reached the published hash. */
      readonly checkpoint: number;
      readonly chain: Chain;
    };

/** What an ended walk shows about a round of `game` that was drawn with `salt`. */
export function proofOf({ found }: Walk, game: ChainGame, salt: string | undefined): ChainProof {
  if (!found) return { verdict: "unknown" };
  const { chain, round, reached } = found;
  const ofThisGame = salt === undefined || salt === chain.salt ? "found" : "other-salt";
  return {
    verdict: chain.game === game ? ofThisGame : "other-game",
    round,
    checkpoint: reached,
    chain: { ...chain },
  };
}
