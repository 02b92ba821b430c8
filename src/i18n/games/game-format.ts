import { DECK, rankOf, suitOf } from "../../engine/games/cards/deck.ts";
import { memoise } from "../../engine/memoise.ts";
import type { Doubt } from "../../engine/model/doubts.ts";
import type { Bilingual, Language } from "../bilingual.ts";
import { bilingual } from "../bilingual.ts";
import type { Format } from "../format.ts";
import { FORMATS, SUIT_SIGNS } from "../format.ts";
import { doubtWords } from "../messages/doubt-words.ts";
import { formWords } from "../messages/form-words.ts";
import { termWords } from "../messages/term-words.ts";
import type { Vocabulary } from "./game-words.ts";

/** A format that also knows what one game calls things. */
export interface GameFormat extends Format {
  /** Every field of the game's forms, by its name in a link. */
  readonly fields: Readonly<Record<string, string>>;
  /** The name of something that the engine calls `id`; anything without one is shown as it is. */
  term(id: string | number | boolean): string;
  doubt(doubt: Doubt): string;
}

function formatWith(own: Vocabulary, language: Language): GameFormat {
  const format = FORMATS[language];
  const terms = new Map([
    ...DECK.map((card) => [card, rankOf(card) + SUIT_SIGNS[suitOf(card)]] as const),
    ...Object.entries({ ...termWords[language].names, ...own.terms }),
  ]);
  const doubts: Vocabulary["doubts"] = { ...doubtWords[language], ...own.doubts };
  return {
    ...format,
    fields: { ...formWords[language].fields, ...own.fields },
    term: (id) => terms.get(String(id)) ?? String(id),
    doubt: ({ code, figures }) => doubts[code]?.note?.(...figures.map(format.multiplier)) ?? code,
  };
}

/** With no game's words, they know only the names that many games share. */
export const formatsWith: (words: Bilingual<Vocabulary> | undefined) => Bilingual<GameFormat> = memoise(
  (words) => bilingual(formatWith(words?.es ?? {}, "es"), formatWith(words?.en ?? {}, "en")),
);
