/** Pieces of schemas. They are single checks, not pipes of several: a million bets run them some ten million times. */

import * as v from "valibot";
import type { Card } from "../../../../games/cards/deck.ts";
import { DECK, RANKS, SUITS } from "../../../../games/cards/deck.ts";
import { at } from "../../../../lists.ts";

export const quantity = v.custom<number>((value) => typeof value === "number" && value >= 0);

function isIndex(value: unknown, size: number): boolean {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < size;
}

export function indexIn(items: readonly unknown[]): v.GenericSchema<number> {
  return v.custom<number>((value) => isIndex(value, items.length));
}

/** No board has this many places. Whether a position is on this one is for the game, or the seeds, to say. */
const PLACES = 256;

export const position = v.custom<number>((value) => isIndex(value, PLACES));

export function positions(least = 0, most = PLACES, places = PLACES): v.GenericSchema<number[]> {
  return v.custom<number[]>(
    (list) =>
      Array.isArray(list) &&
      list.length >= least &&
      list.length <= most &&
      list.every((item) => isIndex(item, places)),
  );
}

/** Bounds the memory and the work that one record can take. */
const LONGEST_LIST = 2000;

export function listOf<T>(
  item: v.GenericSchema<unknown, T>,
  least = 0,
  most = LONGEST_LIST,
): v.GenericSchema<unknown, T[]> {
  // The copy drops the spare room that a grown array keeps, which would double a bet's memory.
  return v.pipe(
    v.array(item),
    v.check(({ length }) => length >= least && length <= most),
    v.transform((items) => items.slice()),
  );
}

export function exactly<T>(count: number, item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  return listOf(item, count, count);
}

/** Archives number the cards, the API spells them out, and a link has their ids. */
export const card: v.GenericSchema<unknown, Card> = v.union([
  v.pipe(
    indexIn(DECK),
    v.transform((index) => at(DECK, index)),
  ),
  v.pipe(
    v.object({ rank: v.picklist(RANKS), suit: v.picklist(SUITS) }),
    v.transform(({ rank, suit }): Card => `${rank}${suit}`),
  ),
  v.picklist(DECK),
]);

export const difficulty = v.string();
