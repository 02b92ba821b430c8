import type { Explanation } from "../engine/draw.ts";
import type { Language } from "../i18n/bilingual.ts";
import { formatsWith } from "../i18n/games/game-format.ts";
import type { GameWithWords } from "../i18n/games/game-words.ts";
import { payoutWords } from "../i18n/messages/payout-words.ts";
import type { EnteredPlay } from "../input/read-play.ts";

export interface Headline {
  /** What happened, as a sentence. */
  readonly story: string;
  /** What it paid, unless the story says so. Empty until the play is finished. */
  readonly verdict: string;
  /** The same in money, given a stake. */
  readonly money: string;
}

export function headlineOf(
  game: GameWithWords,
  { outcome, options }: Explanation,
  play: EnteredPlay,
  language: Language,
): Headline {
  const { choices, settlement, stake } = play;
  const format = formatsWith(game.words)[language];
  const words = payoutWords[language];
  const told = settlement && game.words[language].story?.({ outcome, options, choices, settlement }, format);
  const result = game.words[language].result(outcome, format);
  if (!settlement?.finished) return { story: told ?? result, verdict: "", money: "" };

  const { multiplier, stakes = 1 } = settlement;
  const staked = (stake ?? 0) * stakes;
  const verdict = multiplier > 0 ? words.pays(format.multiplier(multiplier)) : words.loses;
  return {
    story: told ?? result,
    verdict: told ? verdict : "",
    money:
      stake === undefined
        ? ""
        : words.money(format.amount(staked), format.amount(staked * multiplier), stakes > 1),
  };
}
