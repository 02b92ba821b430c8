import { describe, expect, test } from "vitest";
import { GAMES } from "../../engine/games/registry.ts";
import { DOUBTS } from "../../engine/model/doubts.ts";
import { checkOptions } from "../../engine/model/options.ts";
import { doubtWords } from "../messages/doubt-words.ts";
import { formatOfGame, wordsOfGame } from "./all-game-words.ts";

const LANGUAGES = ["es", "en"];

describe.each(GAMES)("$id", (game) => {
  const { es, en } = wordsOfGame(game.id);
  const options = checkOptions(game.options, {});
  const choices = game.choices(options);

  test("names each of its options and choices, and the same things in both languages", () => {
    for (const language of LANGUAGES) {
      const { fields } = formatOfGame(game.id, language);
      expect(Object.keys({ ...options, ...choices }).filter((name) => !fields[name])).toEqual([]);
    }
    const shapeOf = (words) =>
      [words, words.fields, words.terms, words.doubts].map((part) => Object.keys(part ?? {}).sort());
    expect(shapeOf(en)).toEqual(shapeOf(es));
  });

  test("has a Spanish name for each value that can be chosen", () => {
    const values = Object.values({ ...game.options, ...choices }).flatMap(
      (spec) => spec.values ?? spec.items ?? spec.names ?? [],
    );
    const { term } = formatOfGame(game.id, "es");
    expect(values.filter((value) => typeof value !== "number" && term(value) === String(value))).toEqual([]);
  });

  test("tells a play, if it has choices", () => {
    expect(Object.keys(choices).length === 0 || es.story !== undefined).toBe(true);
  });
});

test.each(Object.entries(DOUBTS))("the doubt %s is worded for %j, and in one place", (code, places) => {
  for (const language of LANGUAGES) {
    const catalogues = [doubtWords[language], ...GAMES.map(({ id }) => wordsOfGame(id)[language].doubts)];
    const wordings = new Set(
      catalogues.flatMap((doubts) => (doubts?.[code] ? `${doubts[code].note} ${doubts[code].reason}` : [])),
    );
    const { note, reason } = catalogues.find((doubts) => doubts?.[code])[code];
    expect([wordings.size, Boolean(note), Boolean(reason)]).toEqual([
      1,
      places.includes("bet"),
      places.includes("record"),
    ]);
  }
});
