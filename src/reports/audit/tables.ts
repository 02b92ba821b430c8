import type { Audit } from "../../engine/audit/audit.ts";
import type { Check } from "../../engine/audit/check.ts";
import type { BetQuery } from "../../engine/audit/query.ts";
import type { AuditReport } from "../../engine/audit/report.ts";
import type { BetRow } from "../../engine/audit/rows.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { describeSettings } from "../../i18n/describe-settings.ts";
import { FORMATS } from "../../i18n/format.ts";
import { checkWords } from "../../i18n/messages/audit-checks.ts";
import { formWords } from "../../i18n/messages/forms.ts";
import type { DecimalMark } from "../csv.ts";
import { type Cell, CSV_START, csvLines } from "../csv.ts";
import { isFinding } from "./finding-facts.ts";
import { nameOfKind, standingOf } from "./naming.ts";
import { verifierLink } from "./verifier-link.ts";

/** A million bets are never text all together. */
const BATCH = 5000;

function* batchesOf(audit: Audit, query: BetQuery): Generator<[rows: BetRow[], offset: number]> {
  const { count } = audit.bets(query, 0, 0);
  for (let offset = 0; offset < count; offset += BATCH) yield [audit.bets(query, offset, BATCH).rows, offset];
}

export interface CsvStyle {
  readonly language: Language;
  readonly mark: DecimalMark;
  /** What the report leaves out. They go in a column of their own, on the first row. */
  readonly notes: readonly string[];
  /** What goes before a link's fragment. */
  readonly address: string;
}

/** A spreadsheet's cell holds 32,767 characters. */
const VERSIONS_IN_CELL = 50;

function versionsOf({ versions }: BetRow): Cell {
  const listed = versions
    ?.slice(0, VERSIONS_IN_CELL)
    .map((other) => `${other.file}: ${other.amount} → ${other.paid}, ${other.recorded ?? ""}`);
  const left = (versions?.length ?? 0) - VERSIONS_IN_CELL;
  return listed?.concat(left > 0 ? `… +${left}` : []).join(" | ");
}

type Column = readonly [heading: string, cell: (row: BetRow) => Cell];

function columnsIn({ language, address }: CsvStyle): Column[] {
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
    [names.options, (row) => describeSettings(row.options, language)],
    [names.choices, (row) => describeSettings(row.choices, language)],
    [names.standing, (row) => words.standings[row.standing]],
    [names.currency, (row) => row.currency],
    [names.amount, (row) => row.amount],
    [names.paid, (row) => row.paid],
    [names.multiplier, (row) => row.multiplier],
    [names.stakedDollars, (row) => row.dollars?.staked],
    [names.paidDollars, (row) => row.dollars?.returned],
    ...checkColumns("outcome", (row) => row.recorded),
    ...checkColumns("payout", () => undefined),
    [names.shortfall, (row) => row.shortfall],
    [names.conflicts, versionsOf],
    [names.sameNonce, (row) => row.sameNonce],
    [fields.server, (row) => row.serverSeed],
    [fields.client, (row) => row.clientSeed],
    [fields.commitment, (row) => row.serverSeedHash],
    [
      names.link,
      (row) => (isFinding(row) && row.settings ? address + verifierLink(row, FORMATS[language]) : undefined),
    ],
    [names.id, (row) => row.id],
    [names.file, (row) => row.file],
  ];
}

export function* auditCsv(audit: Audit, query: BetQuery, style: CsvStyle): Generator<string> {
  const { mark, notes, language } = style;
  const columns = columnsIn(style);
  const header = [...columns.map(([heading]) => heading), checkWords[language].columns.notes];
  yield CSV_START + csvLines([header], mark);
  for (const [rows, offset] of batchesOf(audit, query)) {
    const cellsOf = (row: BetRow, index: number): Cell[] => [
      ...columns.map(([, cell]) => cell(row)),
      offset + index === 0 ? notes.join(" ") : "",
    ];
    yield csvLines(rows.map(cellsOf), mark);
  }
}

export function* auditJson(audit: Audit, report: AuditReport): Generator<string> {
  yield `{"report":${JSON.stringify(report)},\n"bets":[\n`;
  for (const [rows, offset] of batchesOf(audit, {})) {
    yield (offset > 0 ? ",\n" : "") + rows.map((row) => JSON.stringify(row)).join(",\n");
  }
  yield "\n]}\n";
}
