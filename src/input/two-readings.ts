/**
 * A figure such as 1.125, which is over a thousand to half the world. Links and the command always refuse it, so they mean
 * the same everywhere. A field settles it as it is typed, where the reader's own marks leave no doubt.
 */
import type { Marks } from "../i18n/region.ts";
import { COINS } from "./units.ts";

export type FigureKind = "money" | "multiplier";

export interface Readings {
  readonly mark: string;
  readonly before: string;
  readonly after: string;
  /** The text rewritten so that it has only that reading. */
  readonly asThousands: string;
  readonly asDecimals: string;
}

export function twoReadingsOf(text: string): Readings | undefined {
  const [, lead, before = "", mark = "", after = "", rest] =
    /^((?:\D*[^\d.,]|\D*[/\p{L}]\.)?)([1-9]\d{0,2})([.,])(\d{3})(\D*)$/u.exec(text) ?? [];
  if (lead === undefined) return undefined;
  const asThousands = lead + before + after + rest;
  return { mark, before, after, asThousands, asDecimals: `${lead}${before}${mark}${after}0${rest}` };
}

export function settleFigure(text: string, kind: FigureKind, { group, decimal }: Marks): string {
  const readings = twoReadingsOf(text);
  if (!readings) return text;
  const isInCoins = text
    .toLowerCase()
    .match(/[a-z]+/g)
    ?.some((word) => COINS.includes(word));
  // A multiplier or a sum in coins may be copied from Stake, which has a decimal point in every country.
  const mayBeCopied =
    readings.mark === "." && (isInCoins || (kind === "multiplier" && readings.after !== "000"));
  if (mayBeCopied) return decimal === "." ? readings.asDecimals : text;
  return readings.mark === group ? readings.asThousands : text;
}
