import type { AnyGame } from "../engine/games/registry.ts";
import type { Review } from "../engine/model/best-play.ts";
import { isMistake } from "../engine/model/best-play.ts";
import { checkChoices } from "../engine/model/check-choices.ts";
import type { Language } from "../i18n/bilingual.ts";
import { formatsWith } from "../i18n/games/game-format.ts";
import type { GameWithWords } from "../i18n/games/game-words.ts";
import { payoutWords } from "../i18n/messages/payout-words.ts";
import { capitalise } from "../i18n/text.ts";
import type { EnteredPlay } from "../input/read-play.ts";

/** Undefined for a game without decisions, and for a hand that is still open. */
export function reviewOfPlay(
  game: AnyGame,
  outcome: object,
  { specs, choices, settlement }: EnteredPlay,
): Review | undefined {
  return settlement?.finished ? game.review?.(outcome, checkChoices<object>(specs, choices)) : undefined;
}

/** A sentence for each decision of a finished hand. */
export function reviewInWords(
  game: GameWithWords,
  outcome: object,
  play: EnteredPlay,
  language: Language,
): string[] {
  const wording = game.words[language].decisions;
  const review = reviewOfPlay(game, outcome, play);
  if (!wording || !review) return [];
  const format = formatsWith(game.words)[language];
  const perHundred = (worth: number): string => `${worth > 0 ? "+" : ""}${format.cents(100 * worth)}`;
  return review.decisions.map((decision) =>
    payoutWords[language].review[isMistake(decision) ? "mistake" : "best"](
      capitalise(wording.made(decision.kind.split(" "), format)),
      perHundred(decision.worth),
      wording.move(decision.alternative.move, outcome, format),
      perHundred(decision.alternative.worth),
    ),
  );
}
