import { GAME_IDS, type GameId, idOfName } from "../../engine/games/registry.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import { simplify } from "../../i18n/text.ts";

/** The calculator's names that are not ours in camel case. */
const OPERATOR_GAMES: ReadonlyMap<string, GameId> = new Map([
  ["primediceX", "primedice"],
  ["slots", "scarab-spin"],
  ["slotsTomeOfLife", "tome-of-life"],
  ["slotsSamurai", "blue-samurai"],
]);

/** A name without its accents, case, spaces or punctuation. */
export const plain = (name: string): string => simplify(name).replace(/[^a-z\d]/g, "");

export function namesOfGame(id: GameId): string[] {
  const { name, aliases = [] } = GAME_NAMES[id];
  return [id, name, ...aliases];
}

const BY_NAME: ReadonlyMap<string, GameId> = new Map([
  ...GAME_IDS.flatMap((id) => namesOfGame(id).map((name) => [plain(name), id] as const)),
  ...Array.from(OPERATOR_GAMES, ([name, id]) => [plain(name), id] as const),
]);

/** The game that a text names and says nothing more of, as in "Minas" or "Stake Originals: Plinko". */
export function gameIn(text: string): GameId | undefined {
  return BY_NAME.get(plain(text)) ?? BY_NAME.get(plain(text).replace(/stake(originals?)?/, ""));
}

/** In lower case, these two are everyday Spanish: "says" and "thread". So are most aliases, which are left out. */
const EVERYDAY_WORDS = ["dice", "hilo"];
const MENTION = new RegExp(
  `(?<![\\p{L}\\d_-])(?:ruleta|roleta|${GAME_IDS.map((id) => GAME_NAMES[id].name).join("|")})(?![\\p{L}\\d_-])`,
  "giu",
);

/** The games that a sentence names in passing. */
export function gamesMentionedIn(text: string): GameId[] {
  const names = (text.match(MENTION) ?? []).filter((name) => !EVERYDAY_WORDS.includes(name));
  return [...new Set(names.flatMap((name) => gameIn(name) ?? []))];
}

/** Our id for a name in a link of the calculator's, which may be that of a game newer than Cotejo. */
export function gameOfLink(name: string): string {
  return gameIn(name) ?? encodeURIComponent(idOfName(name));
}
