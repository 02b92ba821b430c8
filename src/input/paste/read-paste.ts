/** Whatever a player copied, as the verifier's fields. */

import { CHAINS, type Chain } from "../../engine/fairness/chains.ts";
import { hashSeed, readHash } from "../../engine/fairness/commitment.ts";
import { findGame } from "../../engine/games/registry.ts";
import { GAME_NAMES, isGameId } from "../../i18n/games/game-names.ts";
import type { Route } from "../route.ts";
import { commits } from "./join-paste.ts";
import type { Pasted } from "./pasted.ts";
import { MAX_PASTE } from "./pasted.ts";
import { gamesMentionedIn } from "./read-game-name.ts";
import type { Labelled } from "./read-labels.ts";
import { readLabels } from "./read-labels.ts";
import { readLink } from "./read-link.ts";
import { readRecord } from "./read-pasted-record.ts";
import { gamesWith, settingsFor } from "./read-settings.ts";

const hashesIn = ({ commitment, server, seed, loose }: Labelled): string[] =>
  [commitment, server, ...loose, seed].filter((hash) => hash !== undefined);

/** A shared round has neither of these. */
const isOwnBet = ({ client, nonce }: Labelled): boolean => (client ?? nonce) !== undefined;

const chainsSaltedWith = (hash: string): Chain[] => CHAINS.filter(({ salt }) => salt === readHash(hash));

function roundIn(labelled: Labelled, game: string | undefined): Pasted {
  const isSalt = (hash: string): boolean => chainsSaltedWith(hash).length > 0;
  const hashes = hashesIn(labelled);
  const hash = hashes.find((each) => !isSalt(each));
  const salt = hashes.find(isSalt) ?? (labelled.seed === hash ? undefined : labelled.seed);
  return { game, fields: { hash, salt } };
}

/** Hashing tells the seed from its hash, whatever the labels say, and also against what the form holds. */
function betIn(
  { client, nonce, loose, settings, ...labelled }: Labelled,
  game: string | undefined,
  now: Route,
): Pasted {
  const found = (server: string | undefined, commitment: string | undefined): Pasted => ({
    game,
    fields: { server, client, nonce, commitment, ...settingsFor(game ?? now.game ?? "dice", settings) },
  });
  const server = labelled.server ?? labelled.seed;
  const hashes = [server, labelled.commitment, ...loose].filter((hash) => hash !== undefined);
  const byDigits = new Map(hashes.map((hash) => [readHash(hash), hash]));
  for (const seed of hashes.flatMap((each) => [each, each.toLowerCase()])) {
    const hash = byDigits.get(hashSeed(seed));
    if (hash) return found(seed, hash);
  }
  const [only, another] = hashes;
  if (!another && commits(now.params.server, only)) return found(undefined, only);
  if (!another && commits(only, now.params.commitment)) return found(only, undefined);
  // Before the pair is rotated, the seed's place shows its hash.
  if (server && readHash(server) && readHash(server) === readHash(labelled.commitment ?? ""))
    return found(undefined, server);
  if (!server && !labelled.commitment && another) return { refusal: "unrelated" };
  return found(server ?? loose[0], labelled.commitment);
}

/** The game that a text names, or that its options or a known salt can only be of. Undefined leaves the page's own. */
function gameOf(labelled: Labelled, current: string): string | undefined | Pasted {
  const { game, unknownGame, settings } = labelled;
  if (game) return game;
  if (unknownGame) return { refusal: "unknown-game", name: unknownGame };
  const salted: string[] = hashesIn(labelled)
    .flatMap(chainsSaltedWith)
    .map((chain) => chain.game);
  // One salt serves both games of stake.us. The walk along the chain will say if it was the other.
  if (salted.length > 0) return salted.includes(current) ? current : salted[0];
  const possible: string[] = gamesWith(settings);
  const [mentioned, another] = gamesMentionedIn(labelled.talk);
  if (
    mentioned &&
    !another &&
    possible.includes(mentioned) &&
    !(isOwnBet(labelled) && findGame(mentioned)?.round)
  )
    return mentioned;
  if (possible.includes(current)) return undefined;
  return possible.length === 1
    ? possible[0]
    : { refusal: "which-game", name: isGameId(current) ? GAME_NAMES[current].name : current };
}

/** Casinos with seeds of the same look and rules of their own. No list could be whole: any other is known only by a link. */
const OTHER_CASINO =
  /\b(?:roobet|bc[. ]?game|rollbit|duelbits|gamdom|rainbet|bustabit|bustadice|wolf\.?bet)\b/i;

function readText(text: string, now: Route): Pasted {
  const labelled = readLabels(text);
  if (labelled.repeated) return { refusal: "many-bets" };
  const [casino] = OTHER_CASINO.exec(labelled.talk) ?? [];
  if (casino) return { refusal: "other-casino", name: casino };
  const current = now.game ?? "dice";
  const game = gameOf(labelled, current);
  if (typeof game === "object") return game;
  const isRound = findGame(game ?? current)?.round && (game !== undefined || !isOwnBet(labelled));
  return isRound ? roundIn(labelled, game) : betIn(labelled, game, now);
}

/** Runs of hex digits with only a space or a line's end between them. */
const BROKEN_HEX = /(?<![\p{L}\d])[0-9a-f]{4,63}(?:\s{1,3}[0-9a-f]{1,63}(?![\p{L}\d]))+/giu;

/** Mends seeds and hashes that a narrow screen or a chat wrapped: pieces that add up to exactly 64 digits. */
function withWholeSeeds(text: string): string {
  return text.replace(BROKEN_HEX, (run) =>
    run.replace(/(?<!\S)(?:[0-9a-f]\s*){63}[0-9a-f](?!\S)/gi, (seed) => seed.replace(/\s/g, "")),
  );
}

/** `now` is the link that it is pasted into, on a site at `ownHost`. */
export function readPaste(given: string, now: Route, ownHost?: string): Pasted {
  if (given.length > MAX_PASTE) return { refusal: "too-long" };
  const text = withWholeSeeds(given);
  const pasted = readRecord(text) ?? readLink(text, ownHost) ?? readText(text, now);
  if (!("fields" in pasted)) return pasted;
  const fields = Object.fromEntries(Object.entries(pasted.fields).filter(([, value]) => value !== undefined));
  return Object.keys(fields).length > 0 ? { ...pasted, fields } : { refusal: "nothing" };
}
