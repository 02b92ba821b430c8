import * as v from "valibot";
import type { Item } from "../../../model/choices.ts";

export const difficulty = v.string();
export const joined = (items: readonly Item[]): string => items.join(" ");

/** Recorded multipliers have single precision. */
export const rounded = (multiplier: number): number => Number(multiplier.toPrecision(6));
