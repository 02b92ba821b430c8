import { findGame, idOfName } from "../../engine/games/registry.ts";
import { capitalise } from "../../i18n/text.ts";
import { fragmentOf, linkTo, parseRoute } from "../../ui/links/fragment.ts";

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

function fromCalculator(query: URLSearchParams): string | undefined {
  const name = query.get("game");
  if (!name) return undefined;
  const id = OPERATOR_GAMES.get(name) ?? idOfName(name);
  const game = findGame(id);
  const field = (key: string): string | undefined => query.get(key) ?? undefined;
  if (game?.round) return linkTo("verificar", id, { hash: field("hash"), salt: field("seed") || undefined });

  const options = Object.keys(game?.options ?? {}).map((option) => {
    const key = OPERATOR_OPTIONS[option] ?? name + capitalise(option);
    return [option, field(key) || undefined] as const;
  });
  const omitted = options.filter(([, value]) => value === undefined).map(([option]) => option);
  return linkTo("verificar", encodeURIComponent(id), {
    server: field("serverSeed"),
    client: field("clientSeed"),
    nonce: field("nonce"),
    ...Object.fromEntries(options),
    confirm: omitted.join() || undefined,
  });
}

/** The fragment that opens a pasted link, ours or the operator calculator's, on any domain. */
export function readPastedLink(pasted: string): string | undefined {
  const text = pasted.replaceAll("&amp;", "&").replace(/^\s*[<"“'(](.*)[>"”')]\s*$/s, "$1");
  const ours = /#\/(?:verificar|historial)\S*/.exec(text);
  if (ours) return fragmentOf(parseRoute(ours[0]));
  const calculator = /provably-fair\/calculation\/?\?([^\s#]*)/.exec(text);
  return calculator ? fromCalculator(new URLSearchParams(calculator[1])) : undefined;
}
