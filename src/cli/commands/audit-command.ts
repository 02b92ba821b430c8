import { Audit } from "../../engine/audit/audit.ts";
import type { BetQuery } from "../../engine/audit/figures/query.ts";
import { checkQuery } from "../../engine/audit/figures/query.ts";
import { isDamaged, losesTransfers } from "../../engine/audit/reading/files/file-report.ts";
import type { AuditReport } from "../../engine/audit/report/report.ts";
import { sum } from "../../engine/lists.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { fileWords } from "../../i18n/messages/audit-file-words.ts";
import { auditWords } from "../../i18n/messages/audit-words.ts";
import { decodeText } from "../../input/files/decode-text.ts";
import { takeTurn } from "../../jobs/control.ts";
import { complaintsAbout } from "../../reports/audit/complaints.ts";
import { filterInWords } from "../../reports/audit/filter-in-words.ts";
import type { Grouping } from "../../reports/audit/tables.ts";
import { auditCsv, notesOn, totalsCsv, transfersCsv } from "../../reports/audit/tables.ts";
import { hasTransfers } from "../../reports/audit/transfers-in-words.ts";
import { nonEmpty } from "../../reports/statement.ts";
import { auditInWords, betsInWords } from "../audit-in-words.ts";
import { EXIT, Refusal } from "../exit.ts";
import { entriesOfFiles, listFiles, readText } from "../files.ts";
import type { Answer, Style } from "../give-answer.ts";
import { hasMemoryFor, megabytesToSuggest } from "../memory.ts";
import { complain, interruption, showProgress } from "../terminal.ts";

interface AuditFlags extends Pick<BetQuery, "show" | "from" | "to" | "timeZone"> {
  readonly by?: Grouping;
  readonly strict?: boolean;
  readonly seeds?: readonly string[];
}

/** In the text and the JSON. The CSV has every bet. */
const MOST_LISTED = { text: 50, json: 100_000, csv: 0 };

/** Gives the seeds that came in saved audits. */
async function addFiles(bets: Audit, files: readonly string[], language: Language): Promise<string[]> {
  const seeds: string[] = [];
  for await (const file of entriesOfFiles(files)) {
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

export async function audit(paths: readonly string[], flags: AuditFlags, style: Style): Promise<Answer> {
  const { language, format, mark } = style;
  const { from, to, timeZone, show, by, strict } = flags;
  const query = checkQuery({ from, to, timeZone });
  if (from && to && to < from) throw new Refusal(`--to: ${auditWords[language].filter.reversed}`);
  if (by && format !== "csv") throw new Refusal("--by goes with --csv");
  const files = await listFiles(paths);
  const given = await Promise.all((flags.seeds ?? []).map(readText));
  const bets = new Audit();
  const saved = await addFiles(bets, files, language);
  const report = bets.report([...given, ...saved].join("\n"));
  const transfers = bets.transfers();
  if (report.total === 0 && !hasTransfers(transfers))
    throw new Refusal(complaintsAbout(report.files, language)[0] ?? auditWords[language].verdict.none);

  const unread = report.files.filter((file) => isDamaged(file) || losesTransfers(file));
  const faults = strict ? laxnessIn(report, language) : complaintsAbout(unread, language);
  if (faults.length > 0) complain(faults.join(" "));
  const unless = faults.length > 0 ? EXIT.unusable : EXIT.fine;
  const status = report.findings > 0 ? EXIT.mismatch : unless;
  if (format === "csv") {
    const csvStyle = {
      language,
      mark,
      notes: nonEmpty(filterInWords(query, language), ...notesOn(report, language)),
      address: "",
    };
    const selected = { ...query, show };
    const ofBets = by ? totalsCsv(bets, selected, by, csvStyle) : auditCsv(bets, selected, csvStyle);
    return { status, csv: report.total > 0 ? ofBets : transfersCsv(transfers, csvStyle), text: [], json: {} };
  }

  await takeTurn(interruption);
  const figures = {
    ...{ report, rigging: bets.rigging(), transfers },
    ...{ dollars: bets.dollars(query), luck: bets.luck(query), story: bets.story(query) },
  };
  // The findings go with the verdict, which no filter narrows.
  const listed = bets.bets(show ? { ...query, show } : { show: "findings" }, 0, MOST_LISTED[format]);
  await takeTurn(interruption);
  return {
    status,
    json: { ...figures, bets: listed },
    text: [
      ...auditInWords(figures, query, language),
      ...(format === "text" ? betsInWords(listed, language) : []),
    ],
  };
}
