/** Anyone can write a link, so what it says of a player's file is shown only if it could be true. */

import { attempt, InputError } from "../../engine/errors.ts";
import { DECK } from "../../engine/games/cards/deck.ts";
import { GEMS } from "../../engine/games/prizes/diamonds.ts";
import { COIN_SIDES } from "../../engine/games/steps/flip.ts";
import { THROWS } from "../../engine/games/steps/rock-paper-scissors.ts";
import type { Bilingual } from "../../i18n/bilingual.ts";
import type { Format } from "../../i18n/format.ts";
import type { GameFormat } from "../../i18n/games/game-format.ts";
import { readDecimal } from "../../input/read-number.ts";

const FIGURE = /^\d{1,3}(?:[.,]?\d{3}){0,3}(?:[.,]\d+)?$/;
/** What the audit writes between a record's items. */
const MARKS = /^[|≥≠]$|^#\d{1,3}$/;
const FAMILIES: readonly (readonly string[])[] = [
  DECK,
  GEMS,
  ["L", "R"],
  COIN_SIDES,
  THROWS,
  ["player", "banker", "tie"],
  ["s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "wild", "scatter", "samurai"],
];

function leavesOf(value: unknown): unknown[] {
  if (typeof value === "string" && /^[LR]+$/.test(value)) return [...value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(leavesOf) : [value];
}

export function isPayout(claim: string): boolean {
  return FIGURE.test(claim.replace(/×$/, ""));
}

/** Whether `claim` is made of the same things as `outcome`, in either language, and of not many more. */
export function isOutcomeLike(claim: string, outcome: object, formats: Bilingual<GameFormat>): boolean {
  const leaves = leavesOf(outcome);
  const ids = FAMILIES.filter((family) => family.some((id) => leaves.includes(id))).flat();
  const names = new Set(
    ids.flatMap((id) => [id, formats.es.term(id), formats.en.term(id)].flatMap((name) => name.split(" "))),
  );
  const figures = leaves.filter((leaf) => typeof leaf === "number").length;
  const isSingle = leaves.length <= 2;
  const tokens = claim.split(" ").filter((token) => !MARKS.test(token));
  const fits = (token: string): boolean =>
    names.has(token) || (names.has("L") && /^[LR]{8,16}$/.test(token)) || (figures > 0 && isPayout(token));
  if ("roll" in outcome && !(Number(claim.replace(",", ".")) <= 100)) return false;
  return tokens.length > 0 && tokens.length <= (isSingle ? 1 : 2 * leaves.length) && tokens.every(fits);
}

/** A link's figures are in the marks of whichever language it was made in, so one that reads two ways stays as it is. */
export function inReadersMarks(claim: string, format: Format): string {
  return claim.replace(/\d+(?:[.,]\d+)+/g, (text) => {
    const figure = attempt(() => readDecimal("claim", text));
    return figure instanceof InputError ? text : format.number(figure, 10);
  });
}
