/**
 * A player's own prize table in a link. A program writes `2:0.4,10:0.01`. The page keeps each figure as it was
 * typed, which may be with a decimal comma, so it ends each row with a semicolon: `2,5:40%;10:1%;`.
 */
import type { Chance } from "../engine/chance/distribution.ts";
import { InputError } from "../engine/errors.ts";
import { withoutNoise } from "../engine/math.ts";
import { checkPrizes } from "../engine/simulator/check-plan.ts";
import { readDecimal } from "./read-number.ts";
import { writeStake } from "./write-choice.ts";

export type PrizeRow = readonly [multiplier: string, percentage: string];

const PLAIN = /^-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

function rowOf(field: string, text: string, isTyped: boolean): PrizeRow {
  const [multiplier = "", chance, extra] = text.split(":");
  if (chance === undefined || extra !== undefined) throw new InputError(field, "not-prizes", text);
  if (isTyped || chance.endsWith("%")) return [multiplier, chance.replace(/%$/, "")];
  if (![multiplier, chance].every((figure) => PLAIN.test(figure.trim())))
    throw new InputError(field, "not-prizes", text);
  const percentage = withoutNoise(100 * Number(chance)).toLocaleString("en", {
    maximumFractionDigits: 20,
    useGrouping: false,
  });
  return [writeStake(Number(multiplier)), percentage];
}

/** The table as a person would type it. */
export function readPrizeRows(field: string, text: string): PrizeRow[] {
  const isTyped = /%\s*;/.test(text);
  return text
    .split(isTyped ? ";" : /[,;]/)
    .filter((row) => row.trim())
    .map((row) => rowOf(field, row, isTyped));
}

export function writePrizeRows(rows: readonly PrizeRow[]): string {
  return rows.map((row) => `${row.map((cell) => cell.replace(/[:;]/g, "")).join(":")}%;`).join("");
}

export function readPrizes(field: string, text: string): Chance[] {
  const prizes = readPrizeRows(field, text)
    .filter((row) => row.join("").trim())
    .map(([multiplier, percentage]) => ({
      multiplier: Number(readDecimal(field, multiplier)),
      chance: Number(readDecimal(field, percentage, 100)) / 100,
    }));
  return checkPrizes(field, prizes);
}
