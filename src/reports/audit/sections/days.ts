/** Days, sittings and the biggest swings. */
import type { ExtremeBet } from "../../../engine/audit/figures/story.ts";
import { DAY, HOUR, MINUTE } from "../../../engine/calendar.ts";
import { at } from "../../../engine/lists.ts";
import type { Format } from "../../../i18n/format.ts";
import { storyWords } from "../../../i18n/messages/audit-story-words.ts";
import { nonEmpty } from "../../statement.ts";
import { barChart } from "../charts.ts";
import {
  type Block,
  type Item,
  list,
  type MaybeSection,
  note,
  type Subject,
  section,
  text,
} from "../document.ts";
import { nameOfBet } from "../naming.ts";

const DAYS_LISTED = 3;
const HALF_CENT = 0.005;

function duration(hours: number, { number }: Format): string {
  return hours < 1.5 ? `${number(60 * hours, 0)}\u00a0min` : `${number(hours, hours < 10 ? 1 : 0)}\u00a0h`;
}

/** As in "Limbo · 100.00× · Nov 14, 2022". */
export function extremeBetInWords(bet: ExtremeBet, { language, format, timeZone }: Subject): string {
  return nonEmpty(
    nameOfBet(bet, language),
    bet.net > 0 && bet.multiplier !== undefined && format.multiplier(bet.multiplier),
    bet.time !== undefined && format.day(bet.time, timeZone),
  ).join(" · ");
}

function daysChart({ story, language, format }: Subject): Block {
  const { days: words } = storyWords[language];
  const first = Date.parse(at(story.days, 0).day);
  const bars = story.days.map(({ day, net, bets }) => ({
    step: (Date.parse(day) - first) / DAY,
    dollars: net,
    text: words.reading(format.day(Date.parse(day)), format.signedDollars(net), format.number(bets)),
    action: { days: [day, day] } as const,
  }));
  return {
    ...barChart(bars, (later) => format.day(first + later * DAY), format),
    label: words.chart,
    choice: words.choose,
  };
}

export function days(subject: Subject): MaybeSection {
  const { story, language, format, timeZone } = subject;
  const { days: words, zone } = storyWords[language];
  const { sittings, drawdown, fall } = story;
  const { worst } = sittings;
  return (
    story.days.length > 0 &&
    section(
      { id: "audit-days", title: words.title, open: "if-wide" },
      text(
        words.sittings(
          format.number(sittings.count),
          format.number(story.days.length),
          format.number(sittings.ahead),
        ),
        sittings.hours > 0 &&
          words.hours(duration(sittings.hours, format), duration(sittings.longest, format)),
        worst &&
          words.worst(
            format.dollars(-worst.net),
            duration(Math.max(MINUTE, worst.end - worst.start) / HOUR, format),
            format.day(worst.start, timeZone),
          ),
        drawdown >= HALF_CENT &&
          words.fall(
            format.dollars(drawdown),
            fall ? ` (${format.period([fall.from, fall.to], timeZone)})` : "",
          ),
      ),
      story.days.length > 1 && daysChart(subject),
      note(words.whatIsASitting, zone(timeZone.replaceAll("_", " "))),
    )
  );
}

export function biggest(subject: Subject): MaybeSection {
  const { story, language, format } = subject;
  const { biggest: words } = storyWords[language];
  const extremeDays = (side: 1 | -1): Item[] =>
    story.days
      .filter(({ net }) => side * net >= HALF_CENT)
      .sort((a, b) => side * (b.net - a.net))
      .slice(0, DAYS_LISTED)
      .map(({ day, net }) => ({
        text: format.day(Date.parse(day)),
        figure: format.signedDollars(net),
        action: { days: [day, day] },
      }));
  const itemOf = (bet: ExtremeBet): Item => ({
    text: extremeBetInWords(bet, subject),
    figure: format.signedDollars(bet.net),
    action: { bets: { show: "all", sort: "net", descending: bet.net > 0 } },
  });
  return section(
    { id: "audit-biggest", title: words.title, open: "if-wide" },
    list(words.worstDays, extremeDays(-1)),
    list(words.bestDays, extremeDays(1)),
    list(words.worst, story.worst.map(itemOf)),
    list(words.best, story.best.map(itemOf)),
    text(
      story.best.length > 0 && words.without(story.best.length, format.signedDollars(story.netWithoutBest)),
    ),
  );
}
