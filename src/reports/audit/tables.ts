import type { Audit } from "../../engine/audit/audit.ts";
import type { Check } from "../../engine/audit/check.ts";
import type { Cost } from "../../engine/audit/figures/cost.ts";
import type { BetQuery } from "../../engine/audit/figures/query.ts";
import type { BetRow } from "../../engine/audit/figures/rows.ts";
import type { Transfers } from "../../engine/audit/figures/transfer-totals.ts";
import type { AuditReport } from "../../engine/audit/report/report.ts";
import { writeDay } from "../../engine/calendar.ts";
import { inertJson } from "../../engine/inert.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { describeSettings } from "../../i18n/describe-settings.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import { checkWords } from "../../i18n/messages/audit-check-words.ts";
import { storyWords } from "../../i18n/messages/audit-story-words.ts";
import { transferWords } from "../../i18n/messages/audit-transfer-words.ts";
import { formWords } from "../../i18n/messages/form-words.ts";
import type { DecimalMark } from "../csv.ts";
import { type Cell, CSV_START, csvLines } from "../csv.ts";
import { complaintsAbout } from "./complaints.ts";
import { cardsOf, isFinding, isPaidOnAnother } from "./finding-facts.ts";
import { nameOfBet, nameOfKind, reasonInWords, standingOf } from "./naming.ts";
import { coinsMoved } from "./transfers-in-words.ts";
import { owedInWords } from "./verdicts-in-words.ts";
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
  /** What the report leaves out, and what is owed. They go in a column of their own, on the first row. */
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

export function notesOn(report: AuditReport, language: Language): string[] {
  return [...complaintsAbout(report.files, language), ...owedInWords(report.owed, language)];
}

type Column = readonly [heading: string, cell: (row: BetRow, place: number) => Cell];

function columnsIn({ language, address, notes }: CsvStyle): Column[] {
  const words = checkWords[language];
  const { fields } = formWords[language];
  const names = words.columns;

  function checkColumns(part: "outcome" | "payout", agreed: (row: BetRow) => Cell): Column[] {
    const column = (name: string, cell: (check: Check, row: BetRow) => Cell): Column => [
      `${words[part]}: ${name.toLowerCase()}`,
      (row) => cell(row[part], row),
    ];
    return [
      [
        words[part],
        (row) =>
          part === "payout" && isPaidOnAnother(row)
            ? words.paidOnAnother
            : words.verdicts[standingOf(row[part])],
      ],
      column(words.reason, (check) =>
        "reason" in check ? reasonInWords(check.reason, language) : undefined,
      ),
      column(words.recorded, (check, row) => ("recorded" in check ? check.recorded : agreed(row))),
      column(words.expected, (check) => ("expected" in check ? check.expected : undefined)),
    ];
  }

  return [
    [names.iid, (row) => row.iid],
    [names.time, (row) => (row.time === undefined ? undefined : new Date(row.time).toISOString())],
    [names.game, (row) => nameOfBet(row, language)],
    [fields.nonce, (row) => row.nonce],
    [names.options, (row) => describeSettings(row.options, formatOfGame(row.game, language))],
    [names.choices, (row) => describeSettings(row.choices, formatOfGame(row.game, language))],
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
      (row) => (isFinding(row) && row.settings ? address + verifierLink(row, language) : undefined),
    ],
    [names.id, (row) => row.id],
    [names.file, (row) => row.file],
    [names.notes, (_row, place) => (place === 0 ? notes.join(" ") : "")],
    [names.due, ({ paid = 0, shortfall }) => (shortfall === undefined ? undefined : paid + shortfall)],
    [names.net, (row) => row.dollars?.net],
    [names.expectedLoss, (row) => row.dollars?.expectedLoss],
    [names.costOfMistakes, (row) => row.dollars?.costOfMistakes || undefined],
    [names.playerCards, (row) => cardsOf(row, language)?.[0]],
    [names.dealerCards, (row) => cardsOf(row, language)?.[1]],
    [names.provider, (row) => row.provider],
  ];
}

export function* auditCsv(audit: Audit, query: BetQuery, style: CsvStyle): Generator<string> {
  const columns = columnsIn(style);
  yield CSV_START + csvLines([columns.map(([heading]) => heading)], style.mark);
  for (const [rows, offset] of batchesOf(audit, query)) {
    yield csvLines(
      rows.map((row, index) => columns.map(([, cell]) => cell(row, offset + index))),
      style.mark,
    );
  }
}

export const GROUPINGS = ["day", "month", "game"] as const;
export type Grouping = (typeof GROUPINGS)[number];

function groupsOf(
  audit: Audit,
  query: BetQuery,
  by: Grouping,
  language: Language,
): [name: string, cost: Cost][] {
  if (by === "day") return audit.story(query).days.map((day) => [day.day, day]);
  const { months, games, titles } = audit.dollars(query);
  if (by === "month") return months.map((month) => [writeDay(month.key).slice(0, "2026-01".length), month]);
  return [
    ...games
      .filter(({ key }) => key !== "other-studio")
      .map((game): [string, Cost] => [nameOfKind(game.key, checkWords[language]), game]),
    ...titles.map((title): [string, Cost] => [
      title.key || checkWords[language].kinds["other-studio"],
      title,
    ]),
  ];
}

/** A row for each day, month or game, of the bets that count in dollars. */
export function totalsCsv(
  audit: Audit,
  query: BetQuery,
  by: Grouping,
  { language, mark, notes }: CsvStyle,
): string[] {
  const names = checkWords[language].columns;
  const heading = storyWords[language].where[by] + (by === "game" ? "" : ` (${query.timeZone ?? "UTC"})`);
  const rows = groupsOf(audit, query, by, language).map(
    ([name, { bets, staked, returned, net, edge, unknownEdge }], place) => [
      by === "game" ? name : { date: name },
      ...[bets, staked, returned, net, unknownEdge > 0 ? undefined : 0 - edge],
      place === 0 ? notes.join(" ") : "",
    ],
  );
  const header = [
    heading,
    names.bets,
    names.stakedDollars,
    names.paidDollars,
    names.net,
    names.expectedLoss,
    names.notes,
  ];
  return [CSV_START + csvLines([header, ...rows], mark)];
}

export function transfersCsv(transfers: Transfers, { language, mark, notes }: CsvStyle): string[] {
  const header = [...transferWords[language].columns, checkWords[language].columns.notes];
  const rows = coinsMoved(transfers).map(({ currency, deposited = "", withdrawn = "", unpriced }, place) => [
    currency,
    deposited,
    withdrawn,
    unpriced,
    place === 0 ? notes.join(" ") : "",
  ]);
  return [CSV_START + csvLines([header, ...rows], mark)];
}

export function* auditJson(audit: Audit, report: AuditReport): Generator<string> {
  const figures = {
    report,
    rigging: audit.rigging(),
    dollars: audit.dollars(),
    transfers: audit.transfers(),
  };
  yield `${inertJson(figures).slice(0, -1)},\n"bets":[\n`;
  for (const [rows, offset] of batchesOf(audit, {})) {
    yield (offset > 0 ? ",\n" : "") + rows.map((row) => inertJson(row)).join(",\n");
  }
  yield "\n]}\n";
}
