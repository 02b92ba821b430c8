import type { Audit } from "../../engine/audit/audit.ts";
import type { Check } from "../../engine/audit/check.ts";
import type { AuditReport } from "../../engine/audit/report.ts";
import type { BetRow } from "../../engine/audit/rows.ts";
import { times } from "../../engine/lists.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { checkWords } from "../../i18n/messages/audit-checks.ts";
import { formWords } from "../../i18n/messages/forms.ts";
import { type Cell, CSV_START, CSV_TYPE, csvLines } from "../../ui/exports/csv.ts";
import { nameOfKind, standingOf } from "./naming.ts";

/** Each batch becomes a blob at once, so that a million bets are never text all together. */
const BATCH = 5000;

function inBatches(audit: Audit, write: (rows: BetRow[], batch: number) => string): Blob[] {
  const batches = Math.ceil(audit.bets({}, 0, 0).count / BATCH);
  return times(batches, (batch) => new Blob([write(audit.bets({}, batch * BATCH, BATCH).rows, batch)]));
}

type Column = readonly [heading: string, cell: (row: BetRow) => Cell];

function columnsIn(language: Language): Column[] {
  const words = checkWords[language];
  const { fields } = formWords[language];
  const names = words.columns;

  function checkColumns(part: "outcome" | "payout", agreed: (row: BetRow) => Cell): Column[] {
    const column = (name: string, cell: (check: Check, row: BetRow) => Cell): Column => [
      `${words[part]}: ${name.toLowerCase()}`,
      (row) => cell(row[part], row),
    ];
    return [
      [words[part], (row) => words.verdicts[standingOf(row[part])]],
      column(words.reason, (check) => ("reason" in check ? words.reasons[check.reason] : undefined)),
      column(words.recorded, (check, row) => ("recorded" in check ? check.recorded : agreed(row))),
      column(words.expected, (check) => ("expected" in check ? check.expected : undefined)),
    ];
  }

  return [
    [names.iid, (row) => row.iid],
    [names.time, (row) => (row.time === undefined ? undefined : new Date(row.time).toISOString())],
    [names.game, (row) => row.title ?? nameOfKind(row.game, words)],
    [fields.nonce, (row) => row.nonce],
    [names.currency, (row) => row.currency],
    [names.amount, (row) => row.amount],
    [names.paid, (row) => row.paid],
    [names.multiplier, (row) => row.multiplier],
    ...checkColumns("outcome", (row) => row.recorded),
    ...checkColumns("payout", () => undefined),
    [
      names.conflicts,
      (row) =>
        row.versions
          ?.map((other) => `${other.file}: ${other.amount} → ${other.paid}, ${other.recorded ?? ""}`)
          .join(" | "),
    ],
    [names.sameNonce, (row) => row.sameNonce],
    [fields.server, (row) => row.serverSeed],
    [fields.client, (row) => row.clientSeed],
    [fields.commitment, (row) => row.serverSeedHash],
    [names.id, (row) => row.id],
    [names.file, (row) => row.file],
  ];
}

export function auditCsv(audit: Audit, language: Language, locale: string): Blob {
  const columns = columnsIn(language);
  const body = inBatches(audit, (rows) =>
    csvLines(
      rows.map((row) => columns.map(([, cell]) => cell(row))),
      locale,
    ),
  );
  return new Blob([CSV_START, csvLines([columns.map(([heading]) => heading)], locale), ...body], {
    type: CSV_TYPE,
  });
}

export function auditJson(audit: Audit, report: AuditReport): Blob {
  const body = inBatches(
    audit,
    (rows, batch) => (batch > 0 ? ",\n" : "") + rows.map((row) => JSON.stringify(row)).join(",\n"),
  );
  return new Blob([`{"report":${JSON.stringify(report)},\n"bets":[\n`, ...body, "\n]}\n"], {
    type: "application/json",
  });
}
