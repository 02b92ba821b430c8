import type { GameId } from "../engine/games/registry.ts";
import { getGame } from "../engine/games/registry.ts";
import { type Filter, paidOn, type ReplayJob } from "../engine/replay/job.ts";
import type { PlayResult, ReplayResult } from "../engine/replay/replay-result.ts";
import type { Language } from "../i18n/bilingual.ts";
import { FORMATS } from "../i18n/format.ts";
import { wordsOfGame } from "../i18n/games/all-game-words.ts";
import { replayWords } from "../i18n/messages/replay-words.ts";
import type { Statement } from "./statement.ts";
import { nonEmpty } from "./statement.ts";

/** A search that luck would satisfy less often than this is called convincing. */
const CONVINCING = 0.01;
const MOST_NAMED = 5;

/** Whether the minimum leaves out every bet that gave what is sought. */
export function hidesSought({ min, seen }: Filter): boolean {
  return min !== undefined && typeof seen === "number" && seen < min;
}

/** What a bet of the job paid; empty where its outcome says that. */
export function paidInWords(job: ReplayJob, outcome: object, language: Language): string {
  const paid = paidOn(job, outcome);
  if (paid === undefined) return "";
  const { play: words } = replayWords[language];
  return paid > 0 ? words.pays(FORMATS[language].multiplier(paid)) : words.loses;
}

export function searchStatement(
  job: Filter,
  { matches, nonces, byChance }: ReplayResult,
  language: Language,
): Statement {
  const { search } = replayWords[language];
  const format = FORMATS[language];
  if (matches === 0 && hidesSought(job)) return { tone: "warn", title: undefined, lines: [search.hidden] };
  if (matches === 0) return { tone: "info", title: undefined, lines: [search.none] };
  const title = matches <= MOST_NAMED ? search.found(matches, format.list(nonces.map(String))) : undefined;
  if (byChance === undefined) return { tone: "warn", title, lines: [search.unknown] };
  if (byChance < CONVINCING && matches === 1)
    return { tone: "good", title, lines: [search.convincing(format.chance(byChance))] };
  return {
    tone: "warn",
    title,
    lines: nonEmpty(search.coincidence(format.rough(byChance)), matches > 1 && search.narrow),
  };
}

/** What the play would have returned over the range, against what the odds say. */
export function playInWords(
  play: PlayResult,
  game: GameId,
  language: Language,
): [average: string, losses: string] {
  const { play: words } = replayWords[language];
  const format = FORMATS[language];
  const assumption = getGame(game).longRunPrizes && wordsOfGame(game)[language].rtp;
  const { length, from, chance } = play.losingRun;
  const odds = chance > 0.9999 ? words.almostSure : format.chance(chance);
  return [
    nonEmpty(
      words.average(format.percent(play.averageReturn), format.percent(play.rtp)),
      assumption && format.prose(assumption),
    ).join(" "),
    length === 0 ? words.noLoss : words.run(format.number(length), String(from), odds),
  ];
}

export function whereStopped({ from }: ReplayJob, scanned: number, language: Language): string {
  const words = replayWords[language];
  return scanned > 0 ? words.stopped(String(from + (scanned - 1))) : words.stoppedAtOnce;
}

/** How far along `scanned` of `total` is, how fast it goes, and how long is left. */
export function paceInWords(
  scanned: number,
  total: number,
  milliseconds: number,
  language: Language,
): string {
  const words = replayWords[language];
  const format = FORMATS[language];
  const seconds = (milliseconds / 1000) * (total / scanned - 1);
  return words.pace(
    format.percent(scanned / total, 0),
    format.number((1000 * scanned) / Math.max(1, milliseconds), 0),
    seconds < 90
      ? words.seconds(format.number(Math.ceil(seconds)))
      : words.minutes(format.number(seconds / 60, 0)),
  );
}
