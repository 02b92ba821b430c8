/** A paste and what the form already holds: one bet if they belong together, and never a mix of two. */
import { hashSeed, readHash } from "../../engine/fairness/commitment.ts";
import { findGame } from "../../engine/games/registry.ts";
import type { Params, Route } from "../route.ts";
import { pickParams } from "../route.ts";
import type { PastedBet } from "./pasted.ts";

export const commits = (seed: string | undefined, hash: string | undefined): boolean =>
  seed !== undefined && hashSeed(seed) === readHash(hash ?? "");

/** Whether the fields add to the bet in the form, and do not begin another. */
function isSameBet({ server, commitment, hash, client, nonce }: Params, now: Params): boolean {
  if (hash) return !now.hash || hash === now.hash;
  if (!server && !commitment) return true;
  const fitsSeed =
    server && (server === now.server || commits(server, now.commitment) || commits(server, now.server));
  const fitsHash =
    commitment &&
    (commits(now.server, commitment) ||
      [now.commitment, now.server].some((text) => text && readHash(text) === readHash(commitment)));
  if (fitsSeed || fitsHash || (!now.server && !now.commitment)) return true;
  if (
    (server && now.server) ||
    (commitment && now.commitment && (!now.server || commits(now.server, now.commitment)))
  )
    return false;
  // A seed and a hash that do not fit are evidence only if the player gave them as one bet's. Players keep a client seed for years.
  const isAlone = client === undefined && nonce === undefined;
  return isAlone || (client === now.client && nonce !== undefined && nonce === now.nonce);
}

/** A hash that was pasted by itself was taken for the seed. Once its seed comes, it moves to its own field. */
function movedHash({ server, commitment }: Params, now: Params): Params {
  if (commits(server, now.server)) return { commitment: now.server };
  return commitment && readHash(commitment) === readHash(now.server ?? "") ? { server: undefined } : {};
}

export interface Joined {
  readonly route: Route;
  /** Whether a hash that was waiting for its seed has gone, since the paste was of another bet. */
  readonly dropped: boolean;
}

export function joinPaste({ game: named, fields, record }: PastedBet, now: Route): Joined {
  const current = now.game ?? "dice";
  const id = named ?? (findGame(current)?.round && !fields.hash ? "dice" : current);
  const samePlay =
    id === current && !record && (fields.nonce ?? now.params.nonce) === (now.params.nonce || fields.nonce);
  const sameBet = isSameBet(fields, now.params) && !now.params.example;
  const seeds = sameBet ? ["server", "client", "nonce", "commitment"] : [];
  const own = now.page === "verificar" ? [] : ["from", "to", "min", "seen"];
  const isWhole = (sameBet && samePlay) || now.page === "simulador";
  const kept = isWhole ? now.params : pickParams(now.params, ["lang", ...seeds, ...own]);
  const params: Params = {
    ...kept,
    ...(sameBet && movedHash(fields, now.params)),
    ...fields,
    ...(record && { record }),
  };
  const unsaid = Object.keys(findGame(id)?.options ?? {}).filter((option) => params[option] === undefined);
  return {
    route: { page: now.page, game: id, params: { ...params, confirm: unsaid.join() || undefined } },
    dropped: !sameBet && Boolean(now.params.commitment) && !now.params.server && !fields.commitment,
  };
}
