import { InputError } from "../engine/errors.ts";
import type { GameId } from "../engine/games/registry.ts";
import type { Recognisable } from "../engine/model/game.ts";
import { formatOfGame } from "../i18n/games/all-game-words.ts";
import { simplify } from "../i18n/text.ts";

type Item = number | string;

const SUIT_LETTERS: Record<string, string> = { "♦": "d", "♥": "h", "♠": "s", "♣": "c" };
/** Archives call the pink gem orange, and "celeste" has other names. */
const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ["orange", "pink"],
  ["naranja", "pink"],
  ["rosado", "pink"],
  ["cian", "cyan"],
  ["violeta", "purple"],
  ["purpura", "purple"],
]);

export function tokensOf(text: string): string[] {
  const plain = simplify(text).replace(/\s*([♦♥♠♣])/g, (_, sign: string) => `${SUIT_LETTERS[sign]} `);
  return (plain.match(/[\p{L}\d]+/gu) ?? []).filter((token) => token !== "y" && token !== "and");
}

/** A list as a player would write it: any separators, either language, suits as letters or signs. */
export function readSeenItems(
  field: string,
  text: string,
  list: Recognisable<object, object>,
  most: number,
  game: GameId,
): Item[] {
  const names = new Map(
    list.items.flatMap((item) =>
      [String(item), formatOfGame(game, "es").term(item)].map((name) => [simplify(name), item] as const),
    ),
  );
  const seen: Item[] = [];
  for (const token of tokensOf(text)) {
    const item = names.get(
      SYNONYMS.get(token) ?? token.replace(/^0+(?=\d)/, "").replace(/^t(?=[dhsc]$)/, "10"),
    );
    if (item === undefined && names.has(`${token}s`) && list.kind === "cards")
      throw new InputError(field, "needs-suit", token.toUpperCase());
    if (item === undefined) throw new InputError(field, "unknown-item", token);
    if (!list.repeats && seen.includes(item)) throw new InputError(field, "repeated-item", token);
    if (seen.push(item) > most) throw new InputError(field, "too-many-items", most);
  }
  if (seen.length === 0) throw new InputError(field, "unknown-item", text);
  return seen;
}
