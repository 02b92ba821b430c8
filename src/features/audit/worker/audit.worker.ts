import { Audit } from "../../../engine/audit/audit.ts";
import type { Dollars } from "../../../engine/audit/dollars.ts";
import { EXAMPLE_SEED, exampleArchive } from "../../../engine/audit/example.ts";
import type { FileReport } from "../../../engine/audit/files/file-report.ts";
import { MAX_TOTAL_SIZE, refused } from "../../../engine/audit/files/file-report.ts";
import type { KeptFile } from "../../../engine/audit/files/kept-file.ts";
import type { Manifest, Saving } from "../../../engine/audit/files/saved-audit.ts";
import { saveAudit } from "../../../engine/audit/files/saved-audit.ts";
import type { Room } from "../../../engine/audit/files/unpack.ts";
import type { CurrencyReport } from "../../../engine/audit/money.ts";
import type { BetQuery } from "../../../engine/audit/query.ts";
import type { AuditReport } from "../../../engine/audit/report.ts";
import { hashSeed } from "../../../engine/fairness/commitment.ts";
import type { Luck } from "../../../engine/luck/luck.ts";
import type { SourceFile, SourceText } from "../../../input/source-texts.ts";
import { keptFilesOf, textsOf } from "../../../input/source-texts.ts";
import type { CsvStyle } from "../../../reports/audit/tables.ts";
import { auditCsv, auditJson } from "../../../reports/audit/tables.ts";
import { CSV_TYPE } from "../../../reports/csv.ts";
import { serve } from "../../../ui/tasks/serve.ts";

/** What one call to `read` got through. */
export interface Progress {
  readonly files: readonly FileReport[];
  readonly seeds: readonly string[];
  readonly bets: number;
  readonly ending: "more" | "paused" | "finished";
}

/** How long a call goes on through a zip before it tells the page how far it is. */
const SLICE_MILLISECONDS = 250;

const audit = new Audit();
const room: Room = { left: MAX_TOTAL_SIZE };
/** The source that is half read, and its file that has been unpacked but not yet added. */
let reading: { texts: Iterator<SourceText>; next: IteratorResult<SourceText> } | undefined;
let saving: Saving | undefined;
let keeping: Iterator<KeptFile> | undefined;

/** Each part becomes a blob at once, which takes it off the heap. */
function blobOf(parts: Iterable<string>, type: string): Blob {
  return new Blob(
    Array.from(parts, (part) => new Blob([part])),
    { type },
  );
}

const api = {
  /** With no source, it goes on with the last. It adds no file once the audit holds `pauseAt` bets. */
  read(source: SourceFile | undefined, pauseAt: number): Progress {
    const [files, seeds]: [FileReport[], string[]] = [[], []];
    const until = performance.now() + SLICE_MILLISECONDS;
    const stop = (ending: Progress["ending"]): Progress => ({ files, seeds, bets: audit.size, ending });
    if (source) {
      const texts = textsOf(source, room);
      reading = { texts, next: texts.next() };
    }
    for (; reading && !reading.next.done; reading.next = reading.texts.next()) {
      const file = reading.next.value;
      if (audit.size >= pauseAt && "text" in file) return stop("paused");
      if (files.length > 0 && performance.now() > until) return stop("more");
      if ("seeds" in file) seeds.push(...file.seeds);
      else
        files.push("text" in file ? audit.addFile(file.name, file.text) : refused(file.name, file.problem));
    }
    reading = undefined;
    return stop("finished");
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
  csv: (query: BetQuery, style: CsvStyle): Blob => blobOf(auditCsv(audit, query, style), CSV_TYPE),
  json: (report: AuditReport): Blob => blobOf(auditJson(audit, report), "application/json"),
  /** The first file to keep of a source or, with none given, the next; undefined after the last. */
  nextToKeep(source?: SourceFile): (KeptFile & { digest: string }) | undefined {
    if (source) keeping = keptFilesOf(source);
    const file: KeptFile | undefined = keeping?.next().value;
    return (
      file && { ...file, digest: hashSeed(JSON.stringify([file.name, file.problem]) + (file.json ?? "")) }
    );
  },
  startSaving(manifest: Omit<Manifest, "version">): void {
    saving = saveAudit(manifest);
  },
  /** The saved audit's next piece: that of a source or, with none given, the last. */
  save(source?: SourceFile): Blob {
    const pieces = source
      ? Array.from(keptFilesOf(source), (file) => saving?.add(file)).flat()
      : saving?.end();
    return new Blob(pieces as BlobPart[]);
  },
  example: (): { text: string; seed: string } => ({ text: exampleArchive(), seed: EXAMPLE_SEED }),
};

export type AuditApi = typeof api;

serve(api);
