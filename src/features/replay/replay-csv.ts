import { getGame, type OptionName } from "../../engine/games/registry.ts";
import type { Filter } from "../../engine/replay/job.ts";
import { betsOf, type ReplayJob } from "../../engine/replay/job.ts";
import type { Tally } from "../../engine/replay/tally.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { formWords } from "../../i18n/messages/forms.ts";
import { outcomeInFull, wordsOfGame } from "../../i18n/messages/games.ts";
import { replayWords } from "../../i18n/messages/replay.ts";
import type { DecimalMark } from "../../ui/exports/csv.ts";
import { type Cell, CSV_START, CSV_TYPE, csvLines } from "../../ui/exports/csv.ts";

/** Rows written between two chances for the page to respond. */
const BATCH = 500;

function filterOf({ min, seen }: Filter, language: Language): string {
  const words = replayWords[language];
  const format = FORMATS[language];
  const sought = typeof seen === "object" ? seen.map(format.term).join(", ") : seen?.toString();
  const parts = [
    min !== undefined && words.orMore(format.number(min)),
    sought && words.sought(format.formula(sought)),
  ];
  return parts.filter(Boolean).join("; ") || words.noFilter;
}

/** `notes` say that the list is cut or unfinished. They go in a column of their own, on the first row. */
export async function replayCsv(
  job: ReplayJob,
  { rows: nonces, from, scanned }: Tally,
  notes: string,
  language: Language,
  mark: DecimalMark,
): Promise<Blob> {
  const words = replayWords[language];
  const { fields } = formWords[language];
  const format = FORMATS[language];
  const game = wordsOfGame(job.game);
  const { headline } = getGame(job.game);
  const play = betsOf(job);
  const context: [string, Cell][] = [
    [fields.game, game.name],
    ...Object.entries(job.options).map(([name, value]): [string, Cell] => [
      fields[name as OptionName],
      typeof value === "number" ? value : format.term(value),
    ]),
    [fields.server, job.serverSeed],
    [fields.client, job.clientSeed],
    [words.fields.from, from],
    [words.reached, from + (scanned - 1)],
    [words.filter, filterOf(job, language)],
  ];
  const header = [
    words.nonce,
    ...(headline ? [words.figure] : []),
    words.result,
    ...context.map(([name]) => name),
    words.note,
  ];

  function rowOf(nonce: number): Cell[] {
    const outcome = play(nonce);
    const figure = headline ? [headline(outcome)] : [];
    return [
      nonce,
      ...figure,
      outcomeInFull(job.game, outcome, language),
      ...context.map(([, value]) => value),
      nonce === nonces[0] ? notes : "",
    ];
  }

  const parts = [CSV_START, csvLines([header], mark)];
  for (let start = 0; start < nonces.length; start += BATCH) {
    parts.push(csvLines(nonces.slice(start, start + BATCH).map(rowOf), mark));
    await new Promise((resume) => setTimeout(resume));
  }
  return new Blob(parts, { type: CSV_TYPE });
}
