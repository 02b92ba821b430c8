import { findGame } from "../../engine/games/registry.ts";
import { namesRoute, placeAt, routeAt } from "../address.ts";
import type { Route } from "../route.ts";
import type { PastedBet } from "./pasted.ts";
import { gameOfLink } from "./read-game-name.ts";
import { operatorField } from "./read-settings.ts";

/**
 * stake.com, its national sites, and mirrors such as stake.bet, staketr.com, stake1001.com and playstake.club. A
 * mirror that is not known here is taken for another casino, which costs the player a tap to say that it is not.
 */
const OPERATOR_HOST =
  /(^|\.)(playstake\.(club|io|info|casino)|stake(tr\d*|\d+)\.com|stake\.(com|us|bet|games|ac|pet|mba|jp|bz|ceo|krd|pe|mx|it|dk|com\.co|bet\.br))$/;

/** A host after a scheme, or one before a path, a query or a fragment. A query's space is its own while another parameter follows. */
const LINK =
  /(?:https?:\/\/(?:[^\s/?#@]{0,200}@)?([^\s/?#:"'<>)]+)|(?<![\w.-])((?:[\w-]{1,63}\.){1,8}[a-z]{2,24})(?=(?::\d+)?(?:\/|[?#]\S)))([^\s?]*)(?:\?((?:[^\s#]| (?=[^&\n]{0,80}&\w+=))*)(?:#\S*)?)?/gi;

const SEED_KEY = /seed|hash/i;
const HOLDS_SEEDS = /[0-9a-f]{64}|(?:seed|hash|nonce)\w*=/i;
/** Some hosts of pictures sign each address with 64 hex digits. */
const PICTURE = /\.(?:png|jpe?g|gif|webp|heic|mp4)\b/i;

function fromCalculator(query: URLSearchParams): PastedBet {
  const field = (key: string): string | undefined => query.get(key) || undefined;
  const name = field("game");
  const id = name && gameOfLink(name);
  const game = findGame(id ?? "");
  if (game?.round) return { fields: { game: id, hash: field("hash"), salt: field("seed") } };
  const options = Object.keys(game?.options ?? {}).map((option) => [
    option,
    field(operatorField(name ?? "", option)),
  ]);
  return {
    fields: {
      game: id,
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

export interface Links {
  /** The first link of ours, unless it is a bare page beside seeds: that one is only mentioned. */
  readonly ours: Route | undefined;
  /** Each link with seeds on one of the operator's sites. */
  readonly bets: readonly PastedBet[];
  /** The host of a link with seeds on any other site. */
  readonly otherSite: string | undefined;
  /** The text, with each link that holds no seeds cut down to its host. */
  readonly rest: string;
}

/** With `isStakes`, the player has said that the bet is Stake's, whatever the site. */
export function readLinks(pasted: string, ownHost: string | undefined, isStakes: boolean): Links {
  const text = pasted.replaceAll("&amp;", "&").trim();
  // A sentence's own punctuation ends it. On a bare link, it could be the seed's.
  const unpunctuated = (link: string): string =>
    /^(https?:|#)/.test(text) && text.endsWith(link) ? link : link.replace(/[.,;:!?)>»"”'*`]+$/, "");
  const hasSeeds = /[0-9a-f]{64}/i.test(text);
  const ours = text
    .split(/\s+/)
    .flatMap((word) => (word.includes("/") && ourRoute(unpunctuated(word), ownHost)) || [])
    .find(({ params }) => !hasSeeds || Object.keys(params).length > 0);

  const bets: PastedBet[] = [];
  let otherSite: string | undefined;
  const rest = text.replace(LINK, (link, afterScheme, bare, path, query = "") => {
    const host = (afterScheme ?? bare).toLowerCase().replace(/^www\.|[.,;]+$/g, "");
    const params = new URLSearchParams(unpunctuated(query));
    const isOperators = isStakes || OPERATOR_HOST.test(host);
    if (isOperators && [...params.keys()].some((key) => SEED_KEY.test(key)))
      bets.push(fromCalculator(params));
    if (!HOLDS_SEEDS.test(link) || PICTURE.test(path)) return ` ${host} `;
    if (!isOperators) otherSite ??= host;
    return link;
  });
  return { ours, bets, otherSite, rest };
}
