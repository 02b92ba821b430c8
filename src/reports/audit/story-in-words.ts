import type { ExtremeBet, Story } from "../../engine/audit/figures/story.ts";
import type { Language } from "../../i18n/bilingual.ts";
import type { Format } from "../../i18n/format.ts";
import { FORMATS } from "../../i18n/format.ts";
import { storyWords } from "../../i18n/messages/audit-story-words.ts";
import { nonEmpty } from "../statement.ts";
import { nameOfBet } from "./naming.ts";

const DAYS_LISTED = 3;

function duration(hours: number, { number }: Format): string {
  return hours < 1.5 ? `${number(60 * hours, 0)}\u00a0min` : `${number(hours, hours < 10 ? 1 : 0)}\u00a0h`;
}

export function sittingsInWords({ sittings, days }: Story, language: Language): string[] {
  const { days: words } = storyWords[language];
  const format = FORMATS[language];
  const { count, ahead, hours, longest } = sittings;
  return nonEmpty(
    count > 0 && words.sittings(format.number(count), format.number(days.length), format.number(ahead)),
    hours > 0 && words.hours(duration(hours, format), duration(longest, format)),
  );
}

/** Empty if the running result never fell. */
export function fallInWords({ drawdown, fall }: Story, timeZone: string, language: Language): string {
  const format = FORMATS[language];
  const period = fall ? ` (${format.period([fall.from, fall.to], timeZone)})` : "";
  return drawdown < 0.005 ? "" : storyWords[language].days.fall(format.dollars(drawdown), period);
}

/** The days that ended furthest ahead or, with a `side` of −1, behind. */
export function extremeDays({ days }: Story, side: 1 | -1): Story["days"] {
  return days
    .filter(({ net }) => side * net >= 0.005)
    .sort((a, b) => side * (b.net - a.net))
    .slice(0, DAYS_LISTED);
}

/** As in "Limbo · 100.00× · Nov 14, 2022, 9:05 PM". */
export function extremeBetInWords(bet: ExtremeBet, timeZone: string, language: Language): string {
  const format = FORMATS[language];
  return nonEmpty(
    nameOfBet(bet, language),
    bet.net > 0 && bet.multiplier !== undefined && format.multiplier(bet.multiplier),
    bet.time !== undefined && `${format.day(bet.time, timeZone)}, ${format.clock(bet.time, timeZone)}`,
  ).join(" · ");
}

export function withoutBestInWords({ best, netWithoutBest }: Story, language: Language): string | false {
  return (
    best.length > 0 &&
    storyWords[language].biggest.without(best.length, FORMATS[language].signedDollars(netWithoutBest))
  );
}
