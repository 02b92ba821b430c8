/** How it went: the running result against the house edge alone, and the stakes of each month. */
import { DAY, monthOf, writeDay } from "../../../engine/calendar.ts";
import { at } from "../../../engine/lists.ts";
import { storyWords } from "../../../i18n/messages/audit-story-words.ts";
import { scaleOver } from "../../scale.ts";
import { barChart, dollarAxis } from "../charts.ts";
import { type Block, type MaybeSection, type Subject, section } from "../document.ts";
import { extremeBetInWords } from "./days.ts";

const SWINGS_NAMED = 3;
/** A bet that moved the line by less than this share of the chart's height is no swing. */
const LEAST_SWING = 0.1;

function runningChart(subject: Subject): Block {
  const { dollars, story, language, format, timeZone } = subject;
  const { running: words } = storyWords[language];
  const points = dollars.running;
  const [start, end] = [at(points, 0).time, at(points, points.length - 1).time];
  const placeOf = (time: number): number => (time - start) / (end - start);
  const scale = scaleOver(points.flatMap(({ net, edge }) => [net, edge]));
  const nameOf = end - start < 2 * DAY ? format.clock : format.day;
  const dates = [0, 0.5, 1].map((place) => ({
    place,
    text: nameOf(start + place * (end - start), timeZone),
  }));
  const swings = [...story.worst, ...story.best]
    .filter(
      ({ net, time }) => time !== undefined && Math.abs(scale.placeOf(net) - scale.placeOf(0)) >= LEAST_SWING,
    )
    .sort((a, b) => Math.abs(b.net) - Math.abs(a.net))
    .slice(0, SWINGS_NAMED)
    .sort((a, b) => (a.time ?? 0) - (b.time ?? 0));
  return {
    kind: "chart",
    id: "running-chart",
    label: words.chart,
    ...dollarAxis(scale, format),
    across: dates.filter(({ text }, tick) => text !== dates[tick - 1]?.text),
    stops: points.map(({ time, net }) => ({
      place: placeOf(time),
      text: `${format.moment(time, timeZone)}: ${format.signedDollars(net)}`,
    })),
    lines: (["net", "edge"] as const).map((key) => ({
      name: words[key],
      points: points.map((point) => [placeOf(point.time), scale.placeOf(point[key])]),
    })),
    marks: swings.map((bet) => ({
      text: `${format.signedDollars(bet.net)} · ${extremeBetInWords(bet, subject)}`,
      at: [placeOf(bet.time ?? 0), scale.placeOf(bet.after - bet.net / 2)],
    })),
  };
}

const monthNumber = (time: number): number =>
  12 * new Date(time).getUTCFullYear() + new Date(time).getUTCMonth();

function monthsChart({ dollars: { months, staked: all }, language, format }: Subject): Block {
  const { months: words } = storyWords[language];
  const first = at(months, 0).key;
  const bars = months.map(({ key, staked, net }) => ({
    step: monthNumber(key) - monthNumber(first),
    dollars: staked,
    text: words.reading(
      format.month(key),
      format.dollars(staked),
      format.percent(staked / all, 0),
      format.signedDollars(net),
    ),
    action: { days: [writeDay(key), writeDay(monthOf(key, 1) - DAY)] } as const,
  }));
  return {
    ...barChart(bars, (later) => format.month(monthOf(first, later)), format),
    label: words.chart,
    choice: words.choose,
  };
}

export function timeline(subject: Subject): MaybeSection {
  const { running, months } = subject.dollars;
  return (
    running[0]?.time !== running.at(-1)?.time &&
    section(
      { title: storyWords[subject.language].running.title },
      runningChart(subject),
      months.length > 1 && monthsChart(subject),
    )
  );
}
