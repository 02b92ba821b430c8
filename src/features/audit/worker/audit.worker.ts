import { Audit } from "../../../engine/audit/audit.ts";
import { EXAMPLE_SEED, exampleFiles } from "../../../engine/audit/example.ts";
import type { GivenLimits } from "../../../engine/audit/figures/limits.ts";
import type { BetQuery } from "../../../engine/audit/figures/query.ts";
import { type FileReport, refused } from "../../../engine/audit/reading/files/file-report.ts";
import type { AuditReport } from "../../../engine/audit/report/report.ts";
import type { AuditResult } from "../../../engine/audit/report/result.ts";
import { decodeText } from "../../../input/files/decode-text.ts";
import { entriesOf } from "../../../input/files/entries.ts";
import { fullBudget } from "../../../input/files/limits.ts";
import { SavedAudit } from "../../../input/files/saved-audit.ts";
import type { CsvStyle } from "../../../reports/audit/csv-export.ts";
import { auditCsv } from "../../../reports/audit/csv-export.ts";
import { auditJson } from "../../../reports/audit/json-export.ts";
import { type Input, inputOf, type Provenance } from "../../../reports/audit/provenance.ts";
import { CSV_TYPE } from "../../../reports/csv.ts";
import { serve } from "../../../ui/tasks/serve.ts";
import type { HandedSource } from "../store/hand-over.ts";
import type { Reading } from "../store/sources.ts";
import type { PackedFile } from "./pack.ts";
import { keptFilesOf, packForStorage } from "./pack.ts";
import type { Slice } from "./slices.ts";
import { nextSlice } from "./slices.ts";

type Found = Reading | { readonly seeds: readonly string[] };

/** What one call to `read` got through. */
export interface Progress extends Slice<Found> {
  readonly bets: number;
  readonly isPaused: boolean;
}

const audit = new Audit();
const budget = fullBudget();
/** No file is added once the audit holds this many bets. */
const pause = { at: 0, isReached: false };
let reading: AsyncGenerator<Found | undefined> | undefined;
let packing: AsyncGenerator<PackedFile> | undefined;
let saved: SavedAudit;

async function* readSources(sources: readonly HandedSource[]): AsyncGenerator<Found | undefined> {
  for (const source of sources) {
    const { id } = source;
    for await (const entry of entriesOf(source, budget)) {
      if ("seeds" in entry) yield entry;
      else if ("problem" in entry) yield { id, file: refused(entry.name, entry) };
      else {
        while (audit.size >= pause.at) {
          pause.isReached = true;
          yield undefined;
        }
        yield { id, file: audit.addFile(entry.name, decodeText(entry.bytes)) };
      }
    }
    yield { id };
  }
}

/** Each part becomes a blob at once, which takes it off the heap. */
function blobOf(parts: Iterable<string>, type: string): Blob {
  return new Blob(
    Array.from(parts, (part) => new Blob([part])),
    { type },
  );
}

const api = {
  /** With no sources, it goes on with the last. */
  async read(sources: readonly HandedSource[] | undefined, pauseAt: number): Promise<Progress> {
    Object.assign(pause, { at: pauseAt, isReached: false });
    if (sources) reading = readSources(sources);
    return { ...(await nextSlice(reading)), bets: audit.size, isPaused: pause.isReached };
  },
  /** The page has the list of files, some of which it never hands over. */
  report(seeds: string, files: readonly FileReport[]): AuditReport {
    audit.setFiles(files);
    return audit.report(seeds);
  },
  result: (query: BetQuery): AuditResult => audit.result(query),
  habits: (limits: GivenLimits, query: BetQuery): AuditResult["habits"] => audit.habits(limits, query),
  luck: (query: BetQuery): AuditResult["luck"] => audit.luck(query),
  /** The first page, if the list no longer reaches the one asked for. */
  page(query: BetQuery, asked: number, limit: number): ReturnType<Audit["bets"]> & { offset: number } {
    const found = audit.bets(query, asked, limit);
    return found.rows.length > 0
      ? { ...found, offset: asked }
      : { ...audit.bets(query, 0, limit), offset: 0 };
  },
  csv: (query: BetQuery, style: CsvStyle): Blob => blobOf(auditCsv(audit, query, style), CSV_TYPE),
  json: (query: BetQuery, provenance: Provenance, limits: GivenLimits): Blob =>
    blobOf(auditJson(audit, query, provenance, limits), "application/json"),
  hash: (sources: readonly HandedSource[]): (Input | undefined)[] =>
    sources.map(({ name, bytes }) => bytes && inputOf(name, bytes)),
  /** The files to store of some sources or, with none given, more of the last. */
  pack(sources: readonly HandedSource[] | undefined): Promise<Slice<PackedFile>> {
    if (sources) packing = packForStorage(sources);
    return nextSlice(packing);
  },
  startSaving(): void {
    saved = new SavedAudit();
  },
  async save(sources: readonly HandedSource[]): Promise<void> {
    for (const source of sources) for await (const file of keptFilesOf(source)) await saved.add(file);
  },
  finishSaving: async (seeds: string[]): Promise<Blob> =>
    new Blob([await saved.finish(seeds)], { type: "application/zip" }),
  example: () => ({ files: exampleFiles(), seed: EXAMPLE_SEED }),
};

export type AuditApi = typeof api;

serve(api);
