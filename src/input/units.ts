/** What may stand beside a figure without changing it: a currency's sign, code or name, "×" or "%". */
import { once } from "../engine/memoise.ts";
import { simplify } from "../i18n/text.ts";

export const COINS = "usdt usdc btc bitcoin bitcoins eth ltc doge trx xrp bnb bch".split(" ");
const OTHER_WORDS = ["veces", "times", "mn", "monedas", "coins", ...COINS];
/** "US$", "€", Peru's "S/" and Bolivia's "Bs". Not "¢", which changes the figure. */
const SIGN = /[a-z]{0,3}(?![¢₥])\p{Sc}|s\/\.?|bs\b\.?|[×%]/giu;

/** Only these are dropped, since another word may be part of the figure, as in "5 mil pesos". */
const unitWords = once(() => {
  const names = ["es", "en"].flatMap((language) =>
    Intl.supportedValuesOf("currency").flatMap((currency) => {
      const format = new Intl.NumberFormat(language, {
        style: "currency",
        currency,
        currencyDisplay: "name",
        maximumFractionDigits: 0,
      });
      return [currency, format.format(1), format.format(2)];
    }),
  );
  return new Set([...OTHER_WORDS, ...(simplify(names.join(" ")).match(/[a-z]{3,}/g) ?? [])]);
});

function isUnit(text: string): boolean {
  const words = simplify(text.replace(SIGN, " ").replace(/(?<=\p{L})\./gu, "")).match(/\S+/g) ?? [];
  // The list of words is slow to build, and a multiplier does not need it.
  return words.every((word) => word === "x" || unitWords().has(word));
}

/** The figure in `text`, or all of `text` if what stands around the figure is no unit. */
export function withoutUnits(text: string): string {
  const [, before = "", figure, after = ""] =
    /^\+?((?:s\/\.|bs\.|[^\d.,])*)([\d.,](?:.*\d)?[.,]?)(\D*)$/is.exec(text) ?? [];
  return figure !== undefined && isUnit(before) && isUnit(after) ? figure : text;
}
