import { GAME_IDS, type GameId, idOfName } from "../../engine/games/registry.ts";
import { range } from "../../engine/lists.ts";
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

function namesOfGame(id: GameId): string[] {
  const { name, aliases = [] } = GAME_NAMES[id];
  return [id, name, ...aliases];
}

/** Portuguese, which the page does not print. */
const IN_PORTUGUESE: Readonly<Record<string, GameId>> = {
  campominado: "mines",
  roleta: "roulette",
  roda: "wheel",
};

const BY_NAME: ReadonlyMap<string, GameId> = new Map([
  ...GAME_IDS.flatMap((id) => namesOfGame(id).map((name) => [plain(name), id] as const)),
  ...Array.from(OPERATOR_GAMES, ([name, id]) => [plain(name), id] as const),
  ...Object.entries(IN_PORTUGUESE),
]);

/** The game that a text names and says nothing more of, as in "Minas" or "Stake Originals: Plinko". */
export function gameIn(text: string): GameId | undefined {
  return BY_NAME.get(plain(text)) ?? BY_NAME.get(plain(text).replace(/stake(originals?)?/, ""));
}

const MOST_WORDS_IN_NAME = 4;

/** Every game that some words of a text could name. */
export function gamesMentionedIn(text: string): GameId[] {
  // After a count, they are what was found in Mines.
  const words = text.replace(/(?<![\d:/.,])\d\d? diam[oa]n\w+/gi, "").match(/[\p{L}\p{M}\d_-]+/gu) ?? [];
  const phrases = words.flatMap((_, start) =>
    range(1, MOST_WORDS_IN_NAME).map((length) => words.slice(start, start + length).join("")),
  );
  return [...new Set(phrases.flatMap((phrase) => BY_NAME.get(plain(phrase)) ?? []))];
}

/** Our id for a name in a link of the calculator's, which may be that of a game newer than Cotejo. */
export function gameOfLink(name: string): string {
  return gameIn(name) ?? encodeURIComponent(idOfName(name));
}
