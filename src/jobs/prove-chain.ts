import type { ChainProof, Walk } from "../engine/fairness/chain-walk.ts";
import { continueWalk, proofOf } from "../engine/fairness/chain-walk.ts";
import type { ChainGame } from "../engine/fairness/chains.ts";
import { CHAIN_GAMES, CHAIN_LENGTH } from "../engine/fairness/chains.ts";
import { checkHash, checkSeed } from "../engine/fairness/inputs.ts";
import { checkAmong, checkKeys, checkOptions, oneOf } from "../engine/model/options.ts";
import type { JobControl } from "./control.ts";
import { checkControl, takeTurn } from "./control.ts";

export interface ChainInput {
  readonly hash: string;
  /** If given, it must be the chain's own. */
  readonly salt?: string | undefined;
  /** Walks to the published hash, trusting none of the checkpoints that ship with Cotejo. */
  readonly full?: boolean | undefined;
}

/** Steps between two turns. */
const STRIDE = 50_000;

/** Which round of which published chain a hash is. */
export async function proveChain(
  game: ChainGame,
  input: ChainInput,
  control: JobControl = {},
): Promise<ChainProof> {
  const given = { ...input };
  checkAmong("game", { values: CHAIN_GAMES }, game);
  checkKeys(given, ["hash", "salt", "full"]);
  const hash = checkHash("hash", given.hash).toLowerCase();
  const salt = given.salt === undefined ? undefined : checkSeed("salt", given.salt);
  const { full } = checkOptions({ full: oneOf([true, false], false) }, given);
  const { signal, onProgress } = checkControl(control);

  let walk: Walk = { hash, steps: 0, verdict: "running" };
  while (walk.verdict === "running") {
    await takeTurn(signal);
    walk = continueWalk(walk, STRIDE, !full);
    onProgress?.({ done: walk.steps, total: CHAIN_LENGTH });
  }
  return proofOf(walk, game, salt);
}
