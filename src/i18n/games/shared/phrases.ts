/** Lists and counts as the games' sentences write them. */

import { ascending } from "../../../engine/lists.ts";
import type { GameFormat } from "../game-format.ts";

export const inOrder = (numbers: readonly number[]): string => ascending(numbers).join(", ");
export const inGroups = (lists: readonly (readonly number[])[]): string =>
  lists.map((list) => ascending(list).join(" ")).join(" · ");
export const namesOf = (ids: readonly string[], f: GameFormat): string => ids.map(f.term).join(", ");
export const firstFive = (ids: readonly string[], f: GameFormat): string =>
  namesOf(ids.slice(0, 5), f) + (ids.length > 5 ? "…" : "");
export const multipliersOf = (values: readonly number[], f: GameFormat): string =>
  values.map(f.multiplier).join(" · ");

export const cardSigns = (cards: readonly string[], f: GameFormat): string => cards.map(f.term).join(" ");
export const asList = (numbers: readonly number[], f: GameFormat): string =>
  f.list(ascending(numbers).map(String));

export const counted = (n: number, one: string, many: string): string => `${n} ${n === 1 ? one : many}`;
