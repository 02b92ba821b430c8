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
  /** The payout alone, in the unit that the player knows best. */
  readonly brief: string;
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
  if (!settlement?.finished) return { story: told ?? result, verdict: "", money: "", brief: "" };

  const { multiplier, stakes = 1 } = settlement;
  const story = told ?? result;
  const times = format.multiplier(multiplier);
  // After a double, a split or insurance, a bare multiplier would be read against the opening bet.
  const won = stakes === 1 ? words.pays(times) : words.paysOnAll(times, format.number(stakes));
  const paid = multiplier > 0 ? won : words.loses;
  const verdict = told ? paid : "";
  if (stake === undefined) {
    const inStakes = words.briefStakes(format.number(stakes), format.number(stakes * multiplier));
    return { story, verdict, money: "", brief: stakes === 1 ? paid : inStakes };
  }
  const [staked, returned] = [format.amount(stake * stakes), format.amount(stake * stakes * multiplier)];
  return {
    story,
    verdict,
    money: words.money(staked, returned, stakes > 1),
    brief: words.briefMoney(staked, returned),
  };
}
