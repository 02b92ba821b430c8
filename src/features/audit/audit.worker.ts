import { expose } from "comlink";
import { Audit } from "../../engine/audit/audit.ts";
import { EXAMPLE_SEED, exampleArchive } from "../../engine/audit/example.ts";
import type { AuditReport } from "../../engine/audit/report.ts";
import type { BetQuery } from "../../engine/audit/rows.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { auditCsv, auditJson } from "./exports.ts";

/** Only workers have it. It honours a byte-order mark, and being synchronous keeps calls in their order. */
declare const FileReaderSync: new () => { readAsText(file: Blob): string };

const audit = new Audit();

function textOf(file: File): string | undefined {
  try {
    return new FileReaderSync().readAsText(file);
  } catch {
    return undefined;
  }
}

const api = {
  addFile(file: File): void {
    const text = textOf(file);
    if (text === undefined) audit.addProblem(file.name, "unreadable");
    else audit.addFile(file.name, text);
  },
  report: (seeds: string): AuditReport => audit.report(seeds),
  bets: (query: BetQuery, offset: number, limit: number): ReturnType<Audit["bets"]> =>
    audit.bets(query, offset, limit),
  csv: (language: Language, locale: string): Blob => auditCsv(audit, language, locale),
  json: (report: AuditReport): Blob => auditJson(audit, report),
  example: (): { text: string; seed: string } => ({ text: exampleArchive(), seed: EXAMPLE_SEED }),
};

export type AuditApi = typeof api;

expose(api);
