/** The games' options, by the words that the page prints for them, in Portuguese, or as programs name them. */
import { GAMES } from "../../engine/games/registry.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import { capitalise } from "../../i18n/text.ts";
import { type Offers, settingsOf } from "../questions.ts";
import { gameIn, plain } from "./read-game-name.ts";

/** Portuguese, which the page does not print, and other forms of the Spanish and English. */
const OTHER_WORDS: Partial<Record<string, readonly string[]>> = {
  difficulty: ["dificuldade"],
  risk: ["risco"],
  rows: ["row", "linhas", "fileiras", "líneas"],
  lines: ["linhas"],
  mines: ["mina", "bombas", "bombs"],
  rounds: ["rodadas"],
  tiles: ["casillas", "casas"],
  low: ["baja", "baixo", "baixa"],
  medium: ["media"],
  high: ["alta"],
  expert: ["experta", "especialista"],
  master: ["maestra", "mestre"],
  classic: ["clásica", "clássico"],
  true: ["sim"],
  false: ["não"],
};

/** The calculator names an option's field after its game: `plinkoRisk`, `wheelSegments`. These it names otherwise. */
const OPERATOR_OPTIONS: Partial<Record<string, string>> = { tiles: "TilesCount", rows: "Row" };

/** An option that has its game's own name is a count: `minesCount`. */
export function operatorField(game: string, option: string): string {
  return game + (option === game ? "Count" : (OPERATOR_OPTIONS[option] ?? capitalise(option)));
}

const wordsFor = (id: string, printed: readonly string[]): string[] =>
  [id, ...printed, ...(OTHER_WORDS[id] ?? [])].map(plain);

const SETTINGS = GAMES.flatMap((game) => {
  const formats = [formatOfGame(game.id, "es"), formatOfGame(game.id, "en")];
  return settingsOf(game).map(([name, spec]) => ({
    name,
    labels: wordsFor(name, [
      ...formats.map(({ fields }) => fields[name] ?? name),
      operatorField(game.id, name),
    ]),
    values: new Map(
      spec.values.flatMap((value) =>
        wordsFor(
          String(value),
          formats.map(({ term }) => term(value)),
        ).map((word) => [word, String(value)]),
      ),
    ),
  }));
});

/** The options that a label names, in any game. */
export function settingsNamed(label: string): string[] {
  const word = plain(label);
  const isOwnName = (name: string): boolean => name === gameIn(label);
  const named = SETTINGS.filter(({ name, labels }) => labels.includes(word) || isOwnName(name));
  return [...new Set(named.map(({ name }) => name))];
}

/** As a link holds it. */
export function valueOfSetting(setting: string, text: string): string | undefined {
  const word = /^\p{L}+$|^\d+$/u.test(text) ? plain(text) : "";
  return SETTINGS.find(({ name, values }) => name === setting && values.has(word))?.values.get(word);
}

/** Each value that stands next to its option's name, and each word such as "high" that is a value wherever it stands. */
export function settingsMentionedIn(text: string): Offers {
  const words = text.match(/\p{L}+|\d+(?:[.,:/]\d+)*|\n/gu) ?? [];
  const offers: Record<string, string[]> = {};
  function offer(setting: string, word = ""): void {
    const value = valueOfSetting(setting, word);
    if (value) offers[setting] = [...(offers[setting] ?? []), value];
  }
  for (const [place, word] of words.entries()) {
    for (const setting of settingsNamed(word)) {
      offer(setting, words[place - 1]);
      // "Mines 20" may be the stake.
      if (!gameIn(word)) offer(setting, words[place + 1]);
    }
    for (const setting of ["risk", "difficulty"]) offer(setting, word);
  }
  return offers;
}
