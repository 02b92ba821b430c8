import { availableParallelism } from "node:os";
import { findSeedSlips } from "../../engine/fairness/slips.ts";
import type { AnyGame } from "../../engine/games/registry.ts";
import { wholeNumber } from "../../engine/model/options.ts";
import { expectationOf } from "../../engine/replay/expectation.ts";
import type { ReplayJob } from "../../engine/replay/job.ts";
import { betsOf, lengthOf, MAX_ROWS } from "../../engine/replay/job.ts";
import type { ReplayResult } from "../../engine/replay/replay-result.ts";
import { resultOf } from "../../engine/replay/replay-result.ts";
import type { Tally } from "../../engine/replay/tally.ts";
import { emptyTally, joinTallies } from "../../engine/replay/tally.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { outcomeInFull } from "../../i18n/games/all-game-words.ts";
import { replayWords } from "../../i18n/messages/replay-words.ts";
import { Form } from "../../input/form.ts";
import { readOption } from "../../input/read-choice.ts";
import { readJob, readReplayPlay } from "../../input/read-job.ts";
import type { Params } from "../../input/route.ts";
import { CSV_START, csvLines } from "../../reports/csv.ts";
import {
  paceInWords,
  paidInWords,
  playInWords,
  searchStatement,
  whereStopped,
} from "../../reports/replay-in-words.ts";
import { replayTable } from "../../reports/replay-table.ts";
import { nonEmpty } from "../../reports/statement.ts";
import { EXIT } from "../exit.ts";
import type { Paragraph, Style } from "../give-answer.ts";
import { give, paragraphOf } from "../give-answer.ts";
import { accepted, checkPlay, judgeSeeds, withoutPresets } from "../read-flags.ts";
import { complain, interruption, showProgress, write } from "../terminal.ts";
import { scanOnThreads } from "../threads.ts";

const THREADS = wholeNumber(1, 256, availableParallelism());
const ROWS_SHOWN = 50;
const CSV_BATCH = 1000;

function readRequest(game: AnyGame, flags: Params): { job: ReplayJob; threads: number } {
  const form = new Form(flags);
  const threads = form.readOptional("threads", (field, text) => readOption(field, THREADS, text));
  const specs = game.choices(accepted(form, form.readOptions(game)));
  const play = readReplayPlay(withoutPresets(flags, specs), game);
  if (play) checkPlay(play, flags);
  return { job: accepted(form, readJob(form, game, play?.complete)), threads: threads ?? THREADS.default };
}

/** Scans until the end or Ctrl-C. With `onRows`, every match is handed over as it is found. */
async function run(
  job: ReplayJob,
  threads: number,
  language: Language,
  onRows?: (nonces: readonly number[]) => Promise<void>,
): Promise<Tally> {
  const started = performance.now();
  let tally = emptyTally(job.from);
  const rowsWanted = (): number => (onRows ? Infinity : MAX_ROWS - tally.rows.length);
  for await (const piece of scanOnThreads(job, threads, rowsWanted)) {
    await onRows?.(piece.rows);
    tally = joinTallies(tally, piece);
    if (interruption.aborted) break;
    showProgress(() => paceInWords(tally.scanned, lengthOf(job), performance.now() - started, language));
  }
  return tally;
}

async function streamCsv(job: ReplayJob, threads: number, { language, mark }: Style): Promise<Tally> {
  const { header, rowOf } = replayTable(job, language);
  await write(CSV_START + csvLines([header], mark));
  const tally = await run(job, threads, language, async (nonces) => {
    for (let start = 0; start < nonces.length; start += CSV_BATCH) {
      const rows = nonces.slice(start, start + CSV_BATCH).map((nonce) => rowOf(nonce, ""));
      await write(csvLines(rows, mark));
    }
  });
  if (tally.scanned < lengthOf(job)) {
    await write(csvLines([[...header.slice(1).fill(""), whereStopped(job, tally.scanned, language)]], mark));
  }
  return tally;
}

function resultInWords(job: ReplayJob, result: ReplayResult, language: Language): Paragraph[] {
  const words = replayWords[language];
  const format = FORMATS[language];
  const { scanned, matches, nonces, byChance, best, drought, play } = result;
  const outcomeAt = betsOf(job);
  const rowOf = (nonce: number): string =>
    `${String(nonce).padStart(String(job.to).length + 2)}  ${outcomeInFull(job.game, outcomeAt(nonce), language)}  ${paidInWords(job, outcomeAt(nonce), language)}`.trimEnd();
  const filtered = job.min !== undefined || job.seen !== undefined;
  return [
    nonEmpty(
      scanned < lengthOf(job) ? whereStopped(job, scanned, language) : words.done(format.number(scanned)),
      filtered && `${words.matches}: ${format.number(matches)}`,
      filtered && byChance !== undefined && `${words.byChance}: ${format.rough(byChance)}`,
      job.min !== undefined &&
        drought.length > 0 &&
        `${words.drought}: ${format.number(drought.length)}, ${words.droughtFrom(String(drought.from))}`,
    ),
    job.seen === undefined ? [] : paragraphOf(searchStatement(job, result, language)),
    play ? playInWords(play, job.game, language) : [],
    nonEmpty(
      matches > 0 && words.rows,
      ...nonces.slice(0, ROWS_SHOWN).map(rowOf),
      matches > ROWS_SHOWN && `${words.cut(format.number(ROWS_SHOWN), format.number(matches))} (--csv)`,
    ),
    nonEmpty(best.length > 0 && words.best, ...best.map(({ nonce }) => rowOf(nonce))),
  ];
}

export async function replayRange(game: AnyGame, flags: Params, style: Style): Promise<void> {
  const { language, format } = style;
  const { job, threads } = readRequest(game, flags);
  const { server = "", client = "", commitment = "" } = flags;
  const seeds = judgeSeeds(flags, findSeedSlips({ server, client, commitment, nonce: "" }), language);
  const statusAfter = ({ scanned }: Tally): number =>
    scanned < lengthOf(job) ? EXIT.interrupted : seeds.status;

  if (format === "csv") {
    process.exitCode = seeds.status;
    // The table has no place for what is wrong with the seeds.
    if (seeds.status !== EXIT.fine || seeds.json.hints.length > 0) complain(seeds.text.flat().join(" "));
    process.exitCode = statusAfter(await streamCsv(job, threads, style));
    return;
  }
  const tally = await run(job, threads, language);
  const result = resultOf(tally, expectationOf(job));
  const json = { ...result, finished: tally.scanned === lengthOf(job), ...seeds.json };
  await give(
    { status: statusAfter(tally), json, text: [...seeds.text, ...resultInWords(job, result, language)] },
    style,
  );
}
