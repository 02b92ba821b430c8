import type { Explanation } from "../engine/draw.ts";
import type { Language } from "../i18n/bilingual.ts";
import { FORMATS } from "../i18n/format.ts";
import type { ToldGame } from "../i18n/game-words.ts";
import { payoutWords } from "../i18n/messages/payout.ts";
import type { Play } from "../input/read-play.ts";

export interface Headline {
  /** What happened, as a sentence. */
  readonly story: string;
  /** What it paid, unless the story says so. Empty until the play is finished. */
  readonly verdict: string;
  /** The same in money, given a stake. */
  readonly money: string;
}

export function headlineOf(
  game: ToldGame,
  { outcome, options }: Explanation,
  play: Play,
  language: Language,
): Headline {
  const { choices, settlement, stake } = play;
  const format = FORMATS[language];
  const words = payoutWords[language];
  const told = settlement && game.story?.[language]({ outcome, options, choices, settlement }, format);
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
