import { getGame } from "../engine/games/registry.ts";
import { betsOf, paidOn, type ReplayJob } from "../engine/replay/job.ts";
import type { Language } from "../i18n/bilingual.ts";
import { describeSettings } from "../i18n/describe-settings.ts";
import { formatOfGame, outcomeInFull } from "../i18n/games/all-game-words.ts";
import { GAME_NAMES } from "../i18n/games/game-names.ts";
import { formWords } from "../i18n/messages/form-words.ts";
import { replayWords } from "../i18n/messages/replay-words.ts";
import type { Cell } from "./csv.ts";

function filterOf({ game, min, seen }: ReplayJob, language: Language): string {
  const words = replayWords[language];
  const format = formatOfGame(game, language);
  const sought = typeof seen === "object" ? seen.map(format.term).join(", ") : seen?.toString();
  const parts = [
    min !== undefined && words.orMore(format.number(min)),
    sought && words.sought(format.formula(sought)),
  ];
  return parts.filter(Boolean).join("; ") || words.noFilter;
}

interface ReplayTable {
  readonly header: readonly string[];
  rowOf(nonce: number, note: string): Cell[];
}

/** Every row holds the seeds and the range, so that it can be checked alone. */
export function replayTable(job: ReplayJob, language: Language): ReplayTable {
  const words = replayWords[language];
  const { fields } = formWords[language];
  const format = formatOfGame(job.game, language);
  const { headline } = getGame(job.game);
  const play = betsOf(job);
  const playInWords = describeSettings(job.choices, format);
  const context: [string, Cell][] = [
    [fields.game, GAME_NAMES[job.game].name],
    ...Object.entries(job.options).map(([name, value]): [string, Cell] => [
      format.fields[name] ?? name,
      typeof value === "number" ? value : format.term(value),
    ]),
    [fields.server, job.serverSeed],
    [fields.client, job.clientSeed],
    [words.fields.from, job.from],
    [words.reached, job.to],
    [words.filter, filterOf(job, language)],
  ];
  const header = [
    words.nonce,
    ...(headline ? [words.figure] : []),
    words.result,
    ...context.map(([name]) => name),
    ...(playInWords ? [words.play.paid, words.play.name] : []),
    words.note,
  ];

  function rowOf(nonce: number, note: string): Cell[] {
    const outcome = play(nonce);
    const figure = headline ? [headline(outcome)] : [];
    return [
      nonce,
      ...figure,
      outcomeInFull(job.game, outcome, language),
      ...context.map(([, value]) => value),
      ...(playInWords ? [paidOn(job, outcome), playInWords] : []),
      note,
    ];
  }

  return { header, rowOf };
}
