import { findGame } from "../../engine/games/registry.ts";
import { namesRoute, placeAt, routeAt } from "../address.ts";
import type { Route } from "../route.ts";
import type { Pasted } from "./pasted.ts";
import { gameOfLink } from "./read-game-name.ts";
import { operatorField } from "./read-settings.ts";

/**
 * stake.com, its national sites, and mirrors such as stake.bet, staketr.com, stake1001.com and playstake.club. A
 * mirror that is not known here is refused, which costs the player only a paste of the seeds themselves.
 */
const OPERATOR_HOST =
  /(^|\.)(playstake\.(club|io|info|casino)|stake(tr\d*|\d+)\.com|stake\.(com|us|bet|games|ac|pet|mba|jp|bz|ceo|krd|pe|mx|it|dk|com\.co|bet\.br))$/;

/** A host after a scheme, or one before a path, a query or a fragment. A query's space is its own while another parameter follows. */
const LINK =
  /(?:https?:\/\/(?:[^\s/?#@]{0,200}@)?([^\s/?#:"'<>)]+)|(?<![\w.-])((?:[\w-]{1,63}\.){1,8}[a-z]{2,24})(?=(?::\d+)?(?:\/|[?#]\S)))[^\s?]*(?:\?((?:[^\s#]| (?=[^&\n]{0,80}&\w+=))*))?/gi;

const SEED_KEY = /seed|hash/i;

function fromCalculator(query: URLSearchParams): Pasted {
  const field = (key: string): string | undefined => query.get(key) || undefined;
  const name = field("game");
  const id = name && gameOfLink(name);
  const game = findGame(id ?? "");
  if (game?.round) return { game: id, fields: { hash: field("hash"), salt: field("seed") } };
  const options = Object.keys(game?.options ?? {}).map((option) => [
    option,
    field(operatorField(name ?? "", option)),
  ]);
  return {
    game: id,
    fields: {
      server: field("serverSeed"),
      client: field("clientSeed"),
      nonce: field("nonce"),
      ...Object.fromEntries(options),
    },
  };
}

/**
 * Cotejo may be on any host and in any folder, so a link is known by how its path ends, or by its fragment. The home
 * page has neither to tell it from another site's, so its address must be this one's, or name Cotejo.
 */
function ourRoute(link: string, ownHost: string | undefined): Route | undefined {
  const [, path = "", query = "", fragment = ""] = /^([^?#]*)([^#]*)(.*)$/.exec(link) ?? [];
  const folders = path
    .replace(/index\.html$/, "")
    .split("/")
    .filter(Boolean);
  const page = [2, 1]
    .map((depth) => folders.slice(-depth).join("/"))
    .find((end) => end !== "en" && placeAt(end));
  const route = routeAt(page ?? "", fragment);
  if (namesRoute(fragment) && /^#\/?\w/.test(fragment)) return placeAt(route.page) && route;
  const { server, client, hash } = route.params;
  const isOurs = path === "" || /cotejo/i.test(path) || (ownHost !== undefined && folders.includes(ownHost));
  return (page ?? (isOurs && (server ?? client ?? hash))) && !SEED_KEY.test(query) ? route : undefined;
}

/** A link of ours, one that carries seeds, or one to another site. Undefined if the text may yet say something without its links. */
export function readLink(pasted: string, ownHost?: string): Pasted | undefined {
  const text = pasted.replaceAll("&amp;", "&").trim();
  // A sentence's own punctuation ends it. On a bare link, it could be the seed's.
  const unpunctuated = (link: string): string =>
    /^(https?:|#)/.test(text) && text.endsWith(link) ? link : link.replace(/[.,;:!?)>»"”']+$/, "");
  const hasHash = /[0-9a-f]{64}/i.test(text);
  let others = text;
  for (const word of text.split(/\s+/).filter((each) => each.includes("/"))) {
    const route = ourRoute(unpunctuated(word), ownHost);
    // A bare page of ours may only be mentioned, beside the seeds themselves.
    if (route && (!hasHash || Object.keys(route.params).length > 0)) return { route };
    if (route) others = others.replace(word, "");
  }

  const links = Array.from(others.matchAll(LINK), ([, afterScheme, bare, query = ""]) => ({
    host: (afterScheme ?? bare ?? "").toLowerCase().replace(/^www\.|[.,;]+$/g, ""),
    query: new URLSearchParams(unpunctuated(query)),
  }));
  const isOperators = ({ host }: { host: string }): boolean => OPERATOR_HOST.test(host);
  const seeded = links.find(
    (link) => isOperators(link) && [...link.query.keys()].some((key) => SEED_KEY.test(key)),
  );
  if (seeded) return fromCalculator(seeded.query);
  const foreign = links.find((link) => !isOperators(link));
  if (foreign) return { refusal: "other-casino", name: foreign.host };
  return links.length > 0 && !hasHash ? { refusal: "no-seeds" } : undefined;
}
