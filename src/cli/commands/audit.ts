import { Audit } from "../../engine/audit/audit.ts";
import { isDamaged } from "../../engine/audit/files/file-report.ts";
import type { BetQuery } from "../../engine/audit/query.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { auditWords } from "../../i18n/messages/audit.ts";
import { takeTurn } from "../../jobs/control.ts";
import { complaintsAbout } from "../../reports/audit/complaints.ts";
import { auditCsv } from "../../reports/audit/tables.ts";
import type { Answer, Style } from "../answer.ts";
import { auditInWords, betsInWords } from "../audit-in-words.ts";
import { EXIT, Refusal } from "../exit.ts";
import { listFiles, readText, textsOfFiles } from "../files.ts";
import { complain, interruption, showProgress } from "../terminal.ts";

interface AuditFlags extends Pick<BetQuery, "show"> {
  readonly seeds?: readonly string[];
}

/** In the text and the JSON. The CSV has every bet. */
const MOST_LISTED = { text: 50, json: 100_000, csv: 0 };

/** Gives the seeds that came in saved audits. */
async function addFiles(bets: Audit, files: readonly string[], language: Language): Promise<string[]> {
  const seeds: string[] = [];
  for await (const file of textsOfFiles(files)) {
    if ("seeds" in file) seeds.push(...file.seeds);
    else if ("text" in file) bets.addFile(file.name, file.text);
    else bets.addProblem(file.name, file.problem);
    showProgress(() => auditWords[language].verdict.betsRead(FORMATS[language].number(bets.size)));
    await takeTurn(interruption);
  }
  return seeds;
}

export async function audit(paths: readonly string[], flags: AuditFlags, style: Style): Promise<Answer> {
  const { language, format, mark } = style;
  const files = await listFiles(paths);
  const given = await Promise.all((flags.seeds ?? []).map(readText));
  const bets = new Audit();
  const saved = await addFiles(bets, files, language);
  const report = bets.report([...given, ...saved].join("\n"));
  const notes = complaintsAbout(report.files, language);
  if (report.total === 0) throw new Refusal(notes[0] ?? auditWords[language].verdict.none);

  const damaged = report.files.filter(isDamaged);
  if (damaged.length > 0) complain(complaintsAbout(damaged, language).join(" "));
  const unless = damaged.length > 0 ? EXIT.unusable : EXIT.fine;
  const status = report.findings > 0 ? EXIT.mismatch : unless;
  if (format === "csv") {
    const csv = auditCsv(bets, { show: flags.show }, { language, mark, notes, address: "" });
    return { status, csv, text: [], json: {} };
  }

  await takeTurn(interruption);
  const figures = { report, rigging: bets.rigging(), dollars: bets.dollars(), luck: bets.luck() };
  const listed = bets.bets({ show: flags.show ?? "findings" }, 0, MOST_LISTED[format]);
  await takeTurn(interruption);
  return {
    status,
    json: { ...figures, bets: listed },
    text: [...auditInWords(figures, language), ...(format === "text" ? betsInWords(listed, language) : [])],
  };
}
