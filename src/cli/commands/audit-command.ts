import { Audit } from "../../engine/audit/audit.ts";
import type { BetQuery } from "../../engine/audit/figures/query.ts";
import { checkQuery } from "../../engine/audit/figures/query.ts";
import { isDamaged, losesTransfers } from "../../engine/audit/reading/files/file-report.ts";
import type { AuditReport } from "../../engine/audit/report/report.ts";
import { sum } from "../../engine/lists.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { cheatedWords } from "../../i18n/messages/audit-cheated-words.ts";
import { fileWords } from "../../i18n/messages/audit-file-words.ts";
import { transferWords } from "../../i18n/messages/audit-transfer-words.ts";
import { auditWords } from "../../i18n/messages/audit-words.ts";
import { replayWords } from "../../i18n/messages/replay-words.ts";
import { decodeText } from "../../input/files/decode-text.ts";
import type { Entry } from "../../input/files/entries.ts";
import { readLimits, type TypedLimits } from "../../input/read-limits.ts";
import { takeTurn } from "../../jobs/control.ts";
import { complaintsAbout } from "../../reports/audit/complaints.ts";
import { composeReport } from "../../reports/audit/compose.ts";
import type { Grouping } from "../../reports/audit/csv-export.ts";
import { auditCsv } from "../../reports/audit/csv-export.ts";
import { filterInWords } from "../../reports/audit/filter-in-words.ts";
import { auditJson, listedBy } from "../../reports/audit/json-export.ts";
import { type Input, inputOf } from "../../reports/audit/provenance.ts";
import { hasTransfers, overlaps } from "../../reports/audit/sections/transfers.ts";
import { betLines } from "../../reports/audit/support-message.ts";
import { nonEmpty } from "../../reports/statement.ts";
import { drawDocument, headed } from "../draw-document.ts";
import { EXIT, Refusal } from "../exit.ts";
import { entriesOfFiles, listFiles, readText } from "../files.ts";
import type { Answer, Style, WrittenAnswer } from "../give-answer.ts";
import { hasMemoryFor, megabytesToSuggest } from "../memory.ts";
import { RELEASE } from "../release.ts";
import { complain, interruption, showProgress } from "../terminal.ts";

interface AuditFlags extends Pick<BetQuery, "show" | "from" | "to" | "timeZone">, TypedLimits {
  readonly by?: Grouping;
  readonly strict?: boolean;
  readonly seeds?: readonly string[];
}

/** In the text. The CSV and the JSON have them all. */
const MOST_LISTED = 50;

/** Gives the seeds that came in saved audits. */
async function addFiles(bets: Audit, entries: AsyncIterable<Entry>, language: Language): Promise<string[]> {
  const seeds: string[] = [];
  for await (const file of entries) {
    if ("seeds" in file) seeds.push(...file.seeds);
    else if ("problem" in file) bets.addProblem(file.name, file.problem, file.beginning);
    else if (hasMemoryFor(file.bytes)) bets.addFile(file.name, decodeText(file.bytes));
    else {
      const read = FORMATS[language].number(bets.size);
      throw new Refusal(fileWords[language].outOfMemory(file.name, read, String(megabytesToSuggest())));
    }
    showProgress(() => auditWords[language].verdict.betsRead(FORMATS[language].number(bets.size)));
    interruption.throwIfAborted();
  }
  return seeds;
}

/** Why `--strict` does not accept the report; empty if it does. */
function laxnessIn({ files, games }: AuditReport, language: Language): string[] {
  const unchecked = sum(
    games.filter(({ game }) => game !== "other-studio" && game !== "sports").map((game) => game.unchecked),
  );
  return nonEmpty(
    ...complaintsAbout(files, language),
    unchecked > 0 && auditWords[language].verdict.strictlyUnchecked(FORMATS[language].number(unchecked)),
  );
}

export async function audit(
  paths: readonly string[],
  flags: AuditFlags,
  style: Style,
): Promise<Answer | WrittenAnswer> {
  const { language, format, mark } = style;
  const { from, to, timeZone, show, by, strict } = flags;
  const query = checkQuery({ from, to, timeZone });
  if (from && to && to < from) throw new Refusal(`--to: ${auditWords[language].filter.reversed}`);
  const limits = readLimits(flags);
  if (by && format !== "csv") throw new Refusal("--by goes with --csv");
  const files = await listFiles(paths);
  const given = await Promise.all((flags.seeds ?? []).map(readText));
  const bets = new Audit();
  const inputs: Input[] = [];
  // Hashing takes a while, and only the exports name their inputs.
  const entries = entriesOfFiles(
    files,
    (name, bytes) => format !== "text" && inputs.push(inputOf(name, bytes)),
  );
  const saved = await addFiles(bets, entries, language);
  const report = bets.report([...given, ...saved].join("\n"));
  if (report.total === 0 && !hasTransfers(bets.transfers()))
    throw new Refusal(complaintsAbout(report.files, language)[0] ?? auditWords[language].verdict.none);

  const unread = report.files.filter((file) => isDamaged(file) || losesTransfers(file));
  const faults = strict ? laxnessIn(report, language) : complaintsAbout(unread, language);
  if (overlaps(bets.transfers())) faults.push(transferWords[language].overlap);
  if (faults.length > 0) complain(faults.join(" "));
  const unless = faults.length > 0 ? EXIT.unusable : EXIT.fine;
  const status = report.findings > 0 ? EXIT.mismatch : unless;
  const provenance = { release: RELEASE, inputs };
  if (format === "csv")
    return {
      status,
      written: auditCsv(bets, { ...query, show }, { language, mark, address: "", provenance }, by),
    };
  if (format === "json") return { status, written: auditJson(bets, { ...query, show }, provenance, limits) };

  await takeTurn(interruption);
  const document = composeReport({ ...bets.result(query, limits), luck: bets.luck(query) }, language);
  const { count, rows } = bets.bets(listedBy({ ...query, show }), 0, MOST_LISTED);
  const { number } = FORMATS[language];
  await takeTurn(interruption);
  const text = [
    nonEmpty(filterInWords(query, language)),
    ...drawDocument(document, cheatedWords[language].next.title),
    ...rows.map((row) => betLines(row, language)).map(([first, ...rest]) => headed(first, rest)),
    nonEmpty(
      count > rows.length && `${replayWords[language].cut(number(rows.length), number(count))} (--csv)`,
    ),
  ];
  return { status, text, json: {} };
}
