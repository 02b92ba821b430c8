import type { ReplayJob } from "../../engine/replay/job.ts";
import type { Tally } from "../../engine/replay/tally.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { takeTurn } from "../../jobs/control.ts";
import type { DecimalMark } from "../../reports/csv.ts";
import { CSV_START, CSV_TYPE, csvLines } from "../../reports/csv.ts";
import { replayTable } from "../../reports/replay-table.ts";

/** Rows written between two chances for the page to respond. */
const BATCH = 500;

/** `notes` say that the list is cut or unfinished. They go on the first row. */
export async function replayCsv(
  job: ReplayJob,
  { rows: nonces, from, scanned }: Tally,
  notes: string,
  language: Language,
  mark: DecimalMark,
): Promise<Blob> {
  const { header, rowOf } = replayTable({ ...job, to: from + (scanned - 1) }, language);
  const parts = [CSV_START, csvLines([header], mark)];
  for (let start = 0; start < nonces.length; start += BATCH) {
    const rows = nonces
      .slice(start, start + BATCH)
      .map((nonce) => rowOf(nonce, nonce === nonces[0] ? notes : ""));
    parts.push(csvLines(rows, mark));
    await takeTurn();
  }
  return new Blob(parts, { type: CSV_TYPE });
}
