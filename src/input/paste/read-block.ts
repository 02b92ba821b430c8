/** The part of a text that is certain: cells that hold one known label and one plain value, and nothing else. */
import { attempt, InputError } from "../../engine/errors.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import { readNonce } from "../read-seeds.ts";
import { labelsIn } from "./labels.ts";
import { gameIn, plain } from "./read-game-name.ts";
import { settingsNamed, valueOfSetting } from "./read-settings.ts";

export type Statement = readonly [field: string, value: string];

export interface Block {
  readonly stated: readonly Statement[];
  /** The other cells, in order. */
  readonly chat: readonly string[];
}

/** A mark parts two cells only if a label and its colon follow, since a client seed may hold any mark. */
const BETWEEN_CELLS = /[\n\t]| \| | ?[/,;&·] ?(?=\p{L}[\p{L} _()-]{1,50}[:=#])/u;
/** A comma is tried by itself, since it is the decimal mark in tables of the other kinds. */
const BETWEEN_COLUMNS = [/[\t;]| \| /, /,/];
const ONE_WORD = /^(?!_.*_$)[\p{L}\d_-]+$/u;

export function valuesOf(statements: readonly Statement[], ...fields: string[]): string[] {
  return [...new Set(statements.filter(([field]) => fields.includes(field)).map(([, value]) => value))];
}

export function nonceIn(text: string): string | undefined {
  const nonce = attempt(() => readNonce("nonce", text));
  return nonce instanceof InputError ? undefined : String(nonce);
}

/** Whether a word has the look of a generated seed, which no word of a chat has. */
export function looksLikeSeed(word: string): boolean {
  return /^\S{5,}$/.test(word) && /\p{L}.*\d|\d.*\p{L}.*\p{L}|\p{Ll}.*\p{Lu}/u.test(word);
}

/** What a name and a value state, if they can be read only one way. */
export function statementsOf(name: string, value: string): Statement[] {
  const [found] = labelsIn(name);
  if (found?.start !== 0 || found.end < name.length || found.isPrevious)
    return settingsNamed(name).flatMap((setting) => {
      const known = valueOfSetting(setting, value);
      return known ? [[setting, known] as const] : [];
    });
  const { label } = found;
  const isNonce = /^#?(\d+|\d{1,3}([.,\u202f]\d{3})+)$/.test(value);
  const readers = { game: gameIn(value), nonce: isNonce && nonceIn(value.replace("#", "")) };
  if (label === "game" || label === "nonce") return readers[label] ? [[label, readers[label]]] : [];
  const isPlain = ONE_WORD.test(value) && (label === "client" || label === "ignored" || value.length >= 16);
  return isPlain ? [[label, value]] : [];
}

/** "Label: value", "Label value" or "5 minas". A count after a game's own name could be anything: "Mines 20". */
function readCell(cell: string): Statement[] {
  if (isName(cell)) return [];
  const title = gameIn(cell);
  // An alias may be an everyday word: "Moneda".
  if (title) return plain(cell).endsWith(plain(GAME_NAMES[title].name)) ? [["game", title]] : [];
  const [, marked, afterMark] = /^([^:=]{2,60}?) ?[:=] ?(.+)$/.exec(cell) ?? [];
  if (marked && afterMark) return statementsOf(marked, afterMark);
  const [, name = "", value = ""] = /^(.{1,60}) (\S+)$/.exec(cell) ?? [];
  if (/^\d+$/.test(name)) return settingsNamed(value).length > 0 ? statementsOf(value, name) : [];
  return gameIn(name) ? [] : statementsOf(name, value);
}

/** "Juego: Mines (5 minas)" is a game and then its options. */
function readGameWithOptions(cell: string): Statement[] {
  const [, game = "", options] = /^([^(]+) \(([^)]+)\)$/.exec(cell) ?? [];
  const parts = [game, ...(options?.split(/, ?/) ?? [])].map(readCell);
  return parts[0]?.[0]?.[0] === "game" && parts.every((part) => part.length > 0) ? parts.flat() : [];
}

const withoutColon = (cell: string): string => cell.replace(/ ?[:=*]+$/, "");

function isName(cell: string | undefined): boolean {
  const name = withoutColon(cell ?? "");
  return labelsIn(name).some(({ start, end }) => end - start === name.length);
}

/** The rows under a row of labels become "Label: value" lines, if the first is in line with it. */
function withColumnsLabelled(text: string, between: RegExp): string {
  const lines = text.split("\n");
  const rows = lines.map((line) => line.split(between).map((cell) => cell.trim()));
  const top = rows.findIndex((row) => row.some((cell, place) => isName(cell) && isName(row[place + 1])));
  const heading = rows[top];
  const isInLine = (row: readonly string[] = []): boolean =>
    row.length === heading?.length &&
    heading.every((name, column) => !isName(name) || statementsOf(name, row[column] ?? "").length > 0);
  if (!heading || !isInLine(rows[top + 1])) return text;
  return rows
    .flatMap((row, place) => {
      if (place === top) return [];
      return place > top && isInLine(row)
        ? row.map((cell, column) => `${heading[column]}: ${cell}`)
        : lines[place];
    })
    .join("\n");
}

export function readBlock(text: string): Block {
  const cells = BETWEEN_COLUMNS.reduce(withColumnsLabelled, text)
    .replace(/^ *(?:[-•] )?(?:\*\*?([^*\n:]{2,60})(?::\*\*?|\*\*?:))?/gm, (_, bold) =>
      bold ? `${bold}:` : "",
    )
    .split(BETWEEN_CELLS)
    .map((cell) => cell.trim().replace(/ +/g, " "))
    .filter((cell) => /[\p{L}\d]/u.test(cell));
  const stated: Statement[] = [];
  const chat: string[] = [];
  for (let place = 0; place < cells.length; place++) {
    const [cell = "", next = ""] = cells.slice(place, place + 2);
    // In a table's heading, the value after the last label belongs to the first.
    const isInHeading = isName(chat.at(-1)) && chat.at(-1) === cells[place - 1];
    const isTitle = gameIn(cell) && valuesOf(stated, "game").length === 0;
    const below = isInHeading || isTitle || isName(next) ? [] : statementsOf(withoutColon(cell), next);
    const statements = below.length > 0 ? below : [...readCell(cell), ...readGameWithOptions(cell)];
    if (below.length > 0) place++;
    if (statements.length === 0) chat.push(cell);
    stated.push(...statements);
  }
  return { stated, chat };
}
