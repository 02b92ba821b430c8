/** A slot's figures, as its help screen gives them. */
import { InputError } from "../engine/errors.ts";
import type { SlotFigures } from "../engine/slots/slot-figures.ts";
import { checkSlot, LIKELY_VOLATILITIES, VOLATILITIES } from "../engine/slots/slot-figures.ts";
import type { Form } from "./form.ts";
import { answering, askKey, offersIn } from "./questions.ts";
import { readOption } from "./read-choice.ts";
import { readDecimal, readMultiple, readPercentage } from "./read-number.ts";
import type { Params } from "./route.ts";

/** A percentage, or "1 in 3.5" in either language. */
function readHit(field: string, text: string): number {
  const [, spins] =
    /^\s*1\s*(?:[/:]|in|en|de(?:\s+cada)?|cada)\s*(.*?)\s*(?:giros|tiradas|spins)?\s*$/i.exec(text) ?? [];
  if (spins === undefined) return readPercentage(field, text);
  const oneIn = readMultiple(field, spins);
  if (oneIn < 1) throw new InputError(field, "too-small", 1);
  return 100 / oneIn;
}

/** Studios also say "1 in 3.5", so a bare figure below 10 that is typed is a question. In a link or a flag it is per cent. */
export function typingHit(text: string): Params {
  const figure = text.trim();
  const isUnclear = /^[1-9](?:[.,]\d*)?$/.test(figure);
  return { ...answering("hit", text), ...(isUnclear && { [askKey("hit")]: figure }) };
}

export function readVolatility(field: string, text: string): SlotFigures["volatility"] {
  return /\d/.test(text)
    ? Number(readDecimal(field, text, 100))
    : readOption(field, { values: VOLATILITIES }, text);
}

/** One slot or, with no word for its volatility, one for each likely word. Undefined while a figure is refused. */
export function readSlots(form: Form): SlotFigures[] | undefined {
  const rtp = form.read("rtp", readPercentage);
  const hit = form.readOptional("hit", (field, text) => {
    if (offersIn(form.params, field)) throw new InputError(field, "hit-unclear");
    return readHit(field, text);
  });
  const top = form.readOptional("top", readMultiple);
  const given = form.readOptional("volatility", readVolatility);
  if (rtp === undefined || ["hit", "top", "volatility"].some((field) => form.refusal(field)))
    return undefined;
  const volatilities = given === undefined ? LIKELY_VOLATILITIES : [given];
  return form.check(() => volatilities.map((volatility) => checkSlot({ rtp, hit, top, volatility })));
}
