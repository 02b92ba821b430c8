/** A game's options in a pasted text, by the words that the page prints for them, in Portuguese, or as programs name them. */
import type { AnyGame, GameId } from "../../engine/games/registry.ts";
import { GAMES } from "../../engine/games/registry.ts";
import { choiceEntries } from "../../engine/model/choices.ts";
import type { OptionValue } from "../../engine/model/options.ts";
import { checkOptions, optionEntries } from "../../engine/model/options.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import { capitalise } from "../../i18n/text.ts";
import type { Params } from "../route.ts";
import { namesOfGame, plain } from "./read-game-name.ts";

/** Portuguese, which the page does not print, and other forms of the Spanish and English. */
const OTHER_WORDS: Partial<Record<string, readonly string[]>> = {
  difficulty: ["dificuldade"],
  risk: ["risco"],
  rows: ["row", "linhas", "fileiras", "líneas"],
  lines: ["linhas"],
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

interface Setting {
  readonly game: GameId;
  readonly name: string;
  readonly labels: ReadonlySet<string>;
  /** By each word for it. */
  readonly values: ReadonlyMap<string, string>;
}

/** The options, and a choice with a default, such as Keno's risk, which a player takes for one. */
function settingsOf(game: AnyGame): Setting[] {
  const formats = [formatOfGame(game.id, "es"), formatOfGame(game.id, "en")];
  const choices = choiceEntries(game.choices(checkOptions<object>(game.options, {}))).flatMap(
    ([name, spec]) => (spec.kind === "one" && spec.default ? [[name, spec] as const] : []),
  );
  const wordsFor = (id: string, printed: readonly string[]): string[] =>
    [id, ...printed, ...(OTHER_WORDS[id] ?? [])].map(plain);
  return [...optionEntries(game.options), ...choices].map(([name, spec]) => ({
    game: game.id,
    name,
    labels: new Set(
      wordsFor(name, [
        ...formats.map(({ fields }) => fields[name] ?? name),
        operatorField(game.id, name),
        ...(name === game.id ? namesOfGame(game.id) : []),
      ]),
    ),
    values: new Map(
      (spec.values as readonly OptionValue[]).flatMap((value) =>
        wordsFor(
          String(value),
          formats.map(({ term }) => term(value)),
        ).map((word) => [word, String(value)] as const),
      ),
    ),
  }));
}

const SETTINGS = GAMES.flatMap(settingsOf);

const WORD = String.raw`[\p{L}_-]{1,30}`;
const GAP = String.raw`["'*]{0,2} ?[:=|]\*{0,2}\s{0,9}["'«“]?|\s{1,9}`;
const VALUE = String.raw`[\p{L}\d]{1,20}(?![\p{L}\d_-]|[.,]\d)`;
/** Every label of up to three words, the longest first, with what follows it. They look ahead, so that a false one hides no true one. */
const CANDIDATES = [3, 2, 1].map(
  (words) =>
    new RegExp(
      String.raw`(?<![\p{L}\d_-])(?=(?<label>${WORD}(?: ${WORD}){${words - 1}})(?<gap>${GAP})(?<value>${VALUE}))`,
      "gu",
    ),
);

export interface LabelledSetting {
  /** In each game that has a setting of that name. */
  readonly meanings: readonly Setting[];
  readonly value: string;
  /** Where it stands in the text. */
  readonly start: number;
  readonly end: number;
}

/** A word that is no value counts only after a colon, since prose may mention a risk or a row. */
export function findSettings(text: string): LabelledSetting[] {
  const found: LabelledSetting[] = [];
  for (const { index: start, groups = {} } of CANDIDATES.flatMap((pattern) => [...text.matchAll(pattern)])) {
    const { label = "", gap = "", value = "" } = groups;
    const end = start + label.length + gap.length + value.length;
    const word = plain(label);
    const meanings = SETTINGS.filter(({ labels }) => labels.has(word));
    if (meanings.length === 0) continue;
    const isValue = /^\d{1,4}$/.test(value) || meanings.some(({ values }) => values.has(plain(value)));
    const isTaken = found.some((other) => start < other.end && other.start < end);
    if ((isValue || /[:=]/.test(gap)) && !isTaken) found.push({ meanings, value, start, end });
  }
  return found;
}

/** The games that have every one of these settings. */
export function gamesWith(found: readonly LabelledSetting[]): GameId[] {
  return GAMES.map(({ id }) => id).filter((id) =>
    found.every(({ meanings }) => meanings.some(({ game }) => game === id)),
  );
}

/** As a link holds them. A value that the game lacks stays as it is, for its field to refuse. */
export function settingsFor(game: string, found: readonly LabelledSetting[]): Params {
  return Object.fromEntries(
    found.flatMap(({ meanings, value }) =>
      meanings
        .filter((meaning) => meaning.game === game)
        .map(({ name, values }) => [name, values.get(plain(value)) ?? value]),
    ),
  );
}
