/** Whatever a player copied, as the verifier's fields. */
import { CHAINS } from "../../engine/fairness/chains.ts";
import { hashSeed, readHash } from "../../engine/fairness/commitment.ts";
import { findGame } from "../../engine/games/registry.ts";
import type { Params, Route } from "../route.ts";
import { pickParams } from "../route.ts";
import type { Pasted } from "./pasted.ts";
import { MAX_PASTE } from "./pasted.ts";
import type { Labelled } from "./read-labels.ts";
import { readLabels } from "./read-labels.ts";
import { readLink } from "./read-link.ts";
import { readRecord } from "./read-pasted-record.ts";

const commits = (seed: string | undefined, hash: string | undefined): boolean =>
  seed !== undefined && hashSeed(seed) === readHash(hash ?? "");

function roundIn({ game, commitment, server, seed, loose }: Labelled): Pasted {
  const hashes = [commitment, server, ...loose].filter((hash) => hash !== undefined);
  const isSalt = (hash: string): boolean => CHAINS.some(({ salt }) => salt === hash);
  const hash = hashes.find((each) => !isSalt(each));
  return { game, fields: hash ? { hash, salt: seed ?? hashes.find(isSalt) } : { hash: seed } };
}

/** Hashing tells the seed from its hash, whatever the labels say, and also against what the form holds. */
function betIn({ game, client, nonce, loose, ...labelled }: Labelled, now: Params): Pasted {
  const found = (server: string | undefined, commitment: string | undefined): Pasted => ({
    game,
    fields: { server, client, nonce, commitment },
  });
  const server = labelled.server ?? labelled.seed;
  const hashes = [server, labelled.commitment, ...loose].filter((hash) => hash !== undefined);
  const byDigits = new Map(hashes.map((hash) => [readHash(hash), hash]));
  for (const seed of hashes.flatMap((each) => [each, each.toLowerCase()])) {
    const hash = byDigits.get(hashSeed(seed));
    if (hash) return found(seed, hash);
  }
  const [only, another] = hashes;
  if (!another && commits(now.server, only)) return found(undefined, only);
  if (!another && commits(only, now.commitment)) return found(only, undefined);
  if (!server && !labelled.commitment && another) return { refusal: "unrelated" };
  return found(server ?? loose[0], labelled.commitment);
}

function readText(text: string, now: Route): Pasted {
  const labelled = readLabels(text);
  if (labelled.repeated) return { refusal: "many-bets" };
  const game = findGame(labelled.game ?? now.game ?? "");
  return game?.round && !labelled.client ? roundIn(labelled) : betIn(labelled, now.params);
}

/** `now` is the link that it is pasted into. */
export function readPaste(text: string, now: Route): Pasted {
  if (text.length > MAX_PASTE) return { refusal: "too-long" };
  const pasted = readRecord(text) ?? readLink(text) ?? readText(text, now);
  if (!("fields" in pasted)) return pasted;
  const fields = Object.fromEntries(Object.entries(pasted.fields).filter(([, value]) => value !== undefined));
  return Object.keys(fields).length > 0 ? { game: pasted.game, fields } : { refusal: "nothing" };
}

/** Whether the fields add to the bet in the form, and do not begin another. */
function isSameBet({ server, commitment, hash }: Params, now: Params): boolean {
  if (hash) return !now.hash || hash === now.hash;
  if (server)
    return now.server
      ? server === now.server || commits(server, now.commitment) || commits(server, now.server)
      : true;
  if (!commitment || !now.commitment) return true;
  return (
    readHash(commitment) === readHash(now.commitment) ||
    commits(now.server, commitment) ||
    !commits(now.server, now.commitment)
  );
}

/** The link after a paste. What the player had entered stays if it is of the same bet, and goes if it would mix two. */
export function routeWith(
  { game: named, fields }: { game: string | undefined; fields: Params },
  now: Route,
): Route {
  const current = now.game ?? "dice";
  const id = named ?? (findGame(current)?.round && !fields.hash ? "dice" : current);
  const samePlay =
    id === current && (fields.nonce ?? now.params.nonce) === (now.params.nonce || fields.nonce);
  const sameBet = isSameBet(fields, now.params) && !now.params.example;
  const options = Object.keys(findGame(id)?.options ?? {});
  const seeds = sameBet ? ["server", "client", "nonce", "commitment"] : [];
  const range = now.page === "historial" ? ["from", "to", "min", "seen"] : [];
  const kept = sameBet && samePlay ? now.params : pickParams(now.params, ["lang", ...seeds, ...range]);
  const params = { ...kept, ...fields };
  const unsaid = options.filter((option) => params[option] === undefined);
  return { page: now.page, game: id, params: { ...params, confirm: unsaid.join() || undefined } };
}
