import { findGame, idOfName } from "../../engine/games/registry.ts";
import { capitalise } from "../../i18n/text.ts";
import { namesRoute, placeAt, routeAt } from "../address.ts";
import type { Route } from "../route.ts";
import type { Pasted } from "./pasted.ts";

/** The calculator's names that are not ours in camel case. */
const OPERATOR_GAMES: ReadonlyMap<string, string> = new Map([
  ["primediceX", "primedice"],
  ["slots", "scarab-spin"],
  ["slotsTomeOfLife", "tome-of-life"],
  ["slotsSamurai", "blue-samurai"],
]);

/** The calculator names an option's field after its game: `plinkoRisk`, `wheelSegments`. These it names otherwise. */
const OPERATOR_OPTIONS: Partial<Record<string, string>> = { tiles: "TilesCount", rows: "Row" };

/** An option that has its game's own name is a count: `minesCount`. */
function operatorField(game: string, option: string): string {
  return game + (option === game ? "Count" : (OPERATOR_OPTIONS[option] ?? capitalise(option)));
}

/** stake.com, stake.us, and mirrors such as stake.bet, staketr.com, stake1001.com and playstake.club. */
const OPERATOR_HOST = /(^|\.)(play)?stake([a-z]{2,3})?\d*(\.[a-z]{2,10}){1,2}$/;
/** Host and query. A space belongs to the query while another parameter follows on its line. */
const LINK =
  /(?<![\w.-])((?:[\w-]{1,63}\.){1,8}[a-z]{2,24})(?::\d+)?\/[^\s?]*(?:\?((?:[^\s#]| (?=[^&\n]{0,80}&\w+=))*))?/gi;

const SEED_KEY = /seed|hash/i;

export function gameNamed(name: string): string {
  return OPERATOR_GAMES.get(name) ?? idOfName(name);
}

function fromCalculator(query: URLSearchParams): Pasted {
  const field = (key: string): string | undefined => query.get(key) || undefined;
  const name = field("game");
  const id = name && gameNamed(name);
  const game = findGame(id ?? "");
  if (game?.round) return { game: id, fields: { hash: field("hash"), salt: field("seed") } };
  const options = Object.keys(game?.options ?? {}).map((option) => [
    option,
    field(operatorField(name ?? "", option)),
  ]);
  return {
    game: id && encodeURIComponent(id),
    fields: {
      server: field("serverSeed"),
      client: field("clientSeed"),
      nonce: field("nonce"),
      ...Object.fromEntries(options),
    },
  };
}

/** Cotejo may be on any host and in any folder, so a link is known by how its path ends, or by its fragment. */
function ourRoute(link: string): Route | undefined {
  const [, path = "", query = "", fragment = ""] = /^([^?#]*)([^#]*)(.*)$/.exec(link) ?? [];
  const folders = path
    .replace(/index\.html$/, "")
    .split("/")
    .filter(Boolean);
  const page = [2, 1]
    .map((depth) => folders.slice(-depth).join("/"))
    .find((end) => end !== "en" && placeAt(end));
  const route = routeAt(page ?? "", fragment);
  if (namesRoute(fragment)) return placeAt(route.page) && route;
  const { server, client, hash } = route.params;
  return (page ?? server ?? client ?? hash) && !SEED_KEY.test(query) ? route : undefined;
}

/** A link of ours, or one that carries seeds. Undefined if the text may yet say something without its links. */
export function readLink(pasted: string): Pasted | undefined {
  const text = pasted.replaceAll("&amp;", "&").trim();
  // A sentence's own punctuation ends it. On a bare link, it could be the seed's.
  const unpunctuated = (link: string): string =>
    /^(https?:|#)/.test(text) && text.endsWith(link) ? link : link.replace(/[.,;:!?)>»"”']+$/, "");
  const hasHash = /[0-9a-f]{64}/i.test(text);
  for (const word of text.split(/\s+/).filter((each) => each.includes("/"))) {
    const route = ourRoute(unpunctuated(word));
    // A bare page of ours may only be mentioned, beside the seeds themselves.
    if (route && (!hasHash || Object.keys(route.params).length > 0)) return { route };
  }

  const links = Array.from(text.matchAll(LINK), ([, host = "", query = ""]) => ({
    host: host.toLowerCase().replace(/^www\./, ""),
    query: new URLSearchParams(unpunctuated(query)),
  }));
  const seeded = links.find(({ query }) => [...query.keys()].some((key) => SEED_KEY.test(key)));
  const link = seeded ?? (hasHash ? undefined : links[0]);
  if (!link) return undefined;
  if (!OPERATOR_HOST.test(link.host)) return { refusal: "other-casino", name: link.host };
  return seeded ? fromCalculator(link.query) : { refusal: "no-seeds" };
}
