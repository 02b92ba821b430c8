import type { InputError, InputErrorCode } from "../engine/errors.ts";
import type { Language } from "./bilingual.ts";
import { FORMATS } from "./format.ts";
import { formWords } from "./messages/forms.ts";

/** Codes whose detail is the engine's id for a move, which the player knows by its name. */
const ABOUT_A_MOVE: readonly InputErrorCode[] = ["hopeless-guess", "illegal-action", "after-the-end"];

export function describeError({ code, detail = "" }: InputError, language: Language): string {
  const word = formWords[language].errors[code];
  const format = FORMATS[language];
  if (typeof detail === "number") return word(format.number(detail));
  return word(ABOUT_A_MOVE.includes(code) ? format.term(detail) : detail.slice(0, 40));
}
