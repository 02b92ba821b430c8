import type { InputError, InputErrorCode } from "../engine/errors.ts";
import type { Language } from "./bilingual.ts";
import type { GameFormat } from "./games/game-format.ts";
import { formWords } from "./messages/form-words.ts";

/** Codes whose detail is the engine's id for a move, which the player knows by its name. */
const ABOUT_A_MOVE: readonly InputErrorCode[] = ["hopeless-guess", "illegal-action", "after-the-end"];

export function describeError(
  { code, detail = "" }: InputError,
  language: Language,
  format: GameFormat,
): string {
  const word = formWords[language].errors[code];
  if (typeof detail === "number") return word(format.number(detail, 8));
  return word(ABOUT_A_MOVE.includes(code) ? format.term(detail) : detail.slice(0, 40));
}
