/** Outcomes as the text in which a record and its seeds are compared, and shown. */

import type { Card } from "../../../../games/cards/deck.ts";
import type { Item } from "../../../../model/choices.ts";

/** Positions whose order changes nothing. A typed array sorts numbers without calling back for each pair. */
export function asSet(numbers: readonly number[]): string {
  return new Uint8Array(numbers).sort().join(" ");
}

export const joined = (items: readonly Item[]): string => items.join(" ");

/** Recorded multipliers have single precision. */
export const rounded = (multiplier: number): number => Number(multiplier.toPrecision(6));

export const levelsOf = (levels: readonly (readonly number[])[]): string => levels.map(asSet).join(" | ");

export const rowsOf = (...hands: (readonly Card[])[]): string =>
  hands.map((cards) => cards.join(" ")).join(" | ");

export const BETWEEN_SPINS = " | ";

export const spinsOf = (spins: readonly (readonly Item[])[]): string =>
  spins.map((spin) => spin.join(" ")).join(BETWEEN_SPINS);
