import { expose } from "comlink";
import { Audit } from "../../engine/audit/audit.ts";
import type { Dollars } from "../../engine/audit/dollars.ts";
import { EXAMPLE_SEED, exampleArchive } from "../../engine/audit/example.ts";
import type { CurrencyReport } from "../../engine/audit/money.ts";
import type { BetQuery } from "../../engine/audit/query.ts";
import type { AuditReport } from "../../engine/audit/report.ts";
import type { Luck } from "../../engine/luck/luck.ts";
import type { CsvStyle } from "./exports/tables.ts";
import { auditCsv, auditJson } from "./exports/tables.ts";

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
  report: (seeds: string) => ({ report: audit.report(seeds), test: audit.rigging() }),
  dollars: (query: BetQuery): Dollars => audit.dollars(query),
  coins: (query: BetQuery): CurrencyReport[] => audit.coins(query),
  luck: (query: BetQuery): Luck => audit.luck(query),
  /** The first page, if the list no longer reaches the one asked for. */
  page(query: BetQuery, asked: number, limit: number): ReturnType<Audit["bets"]> & { offset: number } {
    const found = audit.bets(query, asked, limit);
    return found.rows.length > 0
      ? { ...found, offset: asked }
      : { ...audit.bets(query, 0, limit), offset: 0 };
  },
  csv: (query: BetQuery, style: CsvStyle): Blob => auditCsv(audit, query, style),
  json: (report: AuditReport): Blob => auditJson(audit, report),
  example: (): { text: string; seed: string } => ({ text: exampleArchive(), seed: EXAMPLE_SEED }),
};

export type AuditApi = typeof api;

expose(api);
