import { type DecimalText, writeDecimal } from "../engine/estimator/decimal.ts";
import { checkQuantity, ESTIMATE_LIMITS, type Quantity } from "../engine/estimator/estimate.ts";
import type { Format } from "../i18n/format.ts";
import type { Form } from "./form.ts";
import { asMoney, readDecimal, readWhole } from "./read-number.ts";
import type { Params } from "./route.ts";

/** As the link carries them: plain numbers with a decimal point. */
export type TypedEstimate = Record<"rtp" | "bet" | "spins", DecimalText> &
  Record<"perHour" | "compare", DecimalText | undefined>;

function reader(quantity: Quantity): (field: string, text: string) => DecimalText {
  return (field, text) => {
    const typed =
      quantity === "spins" ? readWhole(field, text) : readDecimal(field, text, ESTIMATE_LIMITS[quantity].max);
    return writeDecimal(checkQuantity(field, quantity, typed));
  };
}

export function readFigures(form: Form): TypedEstimate | undefined {
  const rtp = form.read("rtp", reader("rtp"));
  const bet = form.read("bet", (field, text) => reader("bet")(field, asMoney(field, text)));
  const spins = form.read("spins", reader("spins"));
  const perHour = form.readOptional("perHour", reader("spins"));
  const compare = form.readOptional("compare", reader("rtp"));
  return rtp && bet && spins && form.complete ? { rtp, bet, spins, perHour, compare } : undefined;
}

/** What the fields show for a link. Its point is always decimal, so a bet of 1.125 gains a zero to say so. */
export function textsOfLink(
  { rtp = "96", bet = "1", spins = "1000", perHour, compare }: Params,
  format: Format,
): Params {
  const shown = (text: string): string => (/^\d+\.\d+$/.test(text) ? format.formula(text) : text);
  return {
    rtp: shown(rtp),
    bet: shown(bet.replace(/^[1-9]\d{0,2}\.\d{3}$/, "$&0")),
    spins,
    perHour,
    compare: compare && shown(compare),
  };
}
