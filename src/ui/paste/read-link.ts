import { findGame, idOfName } from "../../engine/games/registry.ts";
import { capitalise } from "../../i18n/text.ts";
import { parseRoute } from "../../input/fragment.ts";
import type { Pasted } from "./pasted.ts";

/** The calculator's names that are not ours in camel case. */
const OPERATOR_GAMES: ReadonlyMap<string, string> = new Map([
  ["primediceX", "primedice"],
  ["slots", "scarab-spin"],
  ["slotsTomeOfLife", "tome-of-life"],
  ["slotsSamurai", "blue-samurai"],
]);

/** The calculator's field for each option of ours. Every difficulty is `<game>Difficulty`. */
const OPERATOR_OPTIONS: Partial<Record<string, string>> = {
  mines: "minesCount",
  moles: "molesCount",
  tiles: "barsTilesCount",
  rows: "plinkoRow",
  segments: "wheelSegments",
};

/** stake.com, stake.us, and mirrors such as stake.bet, staketr.com, stake1001.com and playstake.club. */
const OPERATOR_HOST = /(^|\.)(play)?stake([a-z]{2,3})?\d*(\.[a-z]{2,10}){1,2}$/;
/** Host and query. A space belongs to the query while another parameter follows on its line. */
const LINK =
  /(?<![\w.-])((?:[\w-]{1,63}\.){1,8}[a-z]{2,24})(?::\d+)?\/[^\s?]*(?:\?((?:[^\s#]| (?=[^&\n]{0,80}&\w+=))*))?/gi;

/** A real address on any host: a page's folder or the home page, with a field of ours in the fragment. */
const OUR_ADDRESS =
  /(?:\b((?:verificar|historial)(?:\/[\w-]{1,40})?)\/?|\/)(?:index\.html)?(?:\?[^\s#]{0,300})?#((?=(?:[^\s#]{0,4000}&)?(?:server|client|hash)=)\S+)/;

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
    field(OPERATOR_OPTIONS[option] ?? name + capitalise(option)),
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

/** A link of ours, or one that carries seeds. Undefined if the text may yet say something without its links. */
export function readLink(pasted: string): Pasted | undefined {
  const text = pasted.replaceAll("&amp;", "&").trim();
  // A sentence's own punctuation ends it. On a bare link, it could be the seed's.
  const unpunctuated = (link: string): string =>
    /^(https?:|#)/.test(text) && text.endsWith(link) ? link : link.replace(/[.,;:!?)>»"”']+$/, "");
  const [ours] = /#\/(?:verificar|historial)\S*/.exec(text) ?? [];
  if (ours) return { route: parseRoute(unpunctuated(ours)) };
  const [, path = "verificar", query] = OUR_ADDRESS.exec(text) ?? [];
  if (query) return { route: parseRoute(`#/${path}?${unpunctuated(query)}`) };

  const links = Array.from(text.matchAll(LINK), ([, host = "", query = ""]) => ({
    host: host.toLowerCase().replace(/^www\./, ""),
    query: new URLSearchParams(unpunctuated(query)),
  }));
  const seeded = links.find(({ query }) => [...query.keys()].some((key) => /seed|hash/i.test(key)));
  const link = seeded ?? (/[0-9a-f]{64}/i.test(text) ? undefined : links[0]);
  if (!link) return undefined;
  if (!OPERATOR_HOST.test(link.host)) return { refusal: "other-casino", name: link.host };
  return seeded ? fromCalculator(link.query) : { refusal: "no-seeds" };
}
