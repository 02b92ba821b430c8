import type { Audit } from "../../engine/audit/audit.ts";
import type { Check } from "../../engine/audit/check.ts";
import type { Cost } from "../../engine/audit/figures/cost.ts";
import type { BetQuery } from "../../engine/audit/figures/query.ts";
import type { BetRow } from "../../engine/audit/figures/rows.ts";
import { writeDay } from "../../engine/calendar.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { describeSettings } from "../../i18n/describe-settings.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import { checkWords } from "../../i18n/messages/audit-check-words.ts";
import { scopeWords } from "../../i18n/messages/audit-scope-words.ts";
import { storyWords } from "../../i18n/messages/audit-story-words.ts";
import { transferWords } from "../../i18n/messages/audit-transfer-words.ts";
import { formWords } from "../../i18n/messages/form-words.ts";
import type { DecimalMark } from "../csv.ts";
import { type Cell, CSV_START, csvLines } from "../csv.ts";
import { nonEmpty } from "../statement.ts";
import { complaintsAbout } from "./complaints.ts";
import { filterInWords } from "./filter-in-words.ts";
import { cardsOf, isFinding, isPaidOnAnother } from "./finding-facts.ts";
import { costsByGame, nameOfBet, reasonInWords, verdictOfCheck } from "./naming.ts";
import { type Provenance, provenanceInWords } from "./provenance.ts";
import { coinsMoved } from "./sections/transfers.ts";
import { owedInWords } from "./sections/verdict.ts";
import { verifierLink } from "./verifier-link.ts";

/** A million bets are never text all together. */
const BATCH = 5000;

export function* batchesOf(audit: Audit, query: BetQuery): Generator<[rows: BetRow[], offset: number]> {
  const { count } = audit.bets(query, 0, 0);
  for (let offset = 0; offset < count; offset += BATCH) yield [audit.bets(query, offset, BATCH).rows, offset];
}

export interface CsvStyle {
  readonly language: Language;
  readonly mark: DecimalMark;
  /** What goes before a link's fragment. */
  readonly address: string;
  readonly provenance: Provenance;
}

/** A spreadsheet's cell holds 32,767 characters. */
const VERSIONS_IN_CELL = 50;
const INPUTS_IN_CELL = 100;

function versionsOf({ versions }: BetRow): Cell {
  const listed = versions
    ?.slice(0, VERSIONS_IN_CELL)
    .map((other) => `${other.file}: ${other.amount} → ${other.paid}, ${other.recorded ?? ""}`);
  const left = (versions?.length ?? 0) - VERSIONS_IN_CELL;
  return listed?.concat(left > 0 ? `… +${left}` : []).join(" | ");
}

/** Two columns that only the first rows fill: what the table leaves out and what is owed, and where it came from. */
function marginsOf(
  audit: Audit,
  query: BetQuery,
  { language, provenance }: CsvStyle,
): [notes: Margin, source: Margin] {
  const { files, missingDays, owed } = audit.report();
  const names = checkWords[language].columns;
  const notes = nonEmpty(
    filterInWords(query, language) && `${filterInWords(query, language)} (${query.timeZone ?? "UTC"}).`,
    ...complaintsAbout(files, language),
    missingDays.length > 0 && scopeWords[language].lacksDays,
    ...owedInWords(owed, language),
  );
  const sources = provenanceInWords(provenance, language);
  return [
    [names.notes, (_row, place) => (place === 0 ? notes.join(" ") : "")],
    [
      names.source,
      (_row, place) => sources.slice(place * INPUTS_IN_CELL, (place + 1) * INPUTS_IN_CELL).join(" | "),
    ],
  ];
}

function smallTable(
  header: readonly string[],
  rows: readonly Cell[][],
  margins: readonly Margin[],
  mark: DecimalMark,
): string {
  const filled = rows.map((row, place) => [...row, ...margins.map(([, cell]) => cell(row, place))]);
  return CSV_START + csvLines([[...header, ...margins.map(([heading]) => heading)], ...filled], mark);
}

type Column<Row = BetRow> = readonly [heading: string, cell: (row: Row, place: number) => Cell];
type Margin = Column<unknown>;

function columnsIn({ language, address }: CsvStyle, [notes, source]: [Margin, Margin]): Column[] {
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
            : words.verdicts[verdictOfCheck(row[part])],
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
    [names.link, (row) => (isFinding(row) && row.settings ? address + verifierLink(row) : undefined)],
    [names.id, (row) => row.id],
    [names.file, (row) => row.file],
    notes,
    [names.due, ({ paid = 0, shortfall }) => (shortfall === undefined ? undefined : paid + shortfall)],
    [names.net, (row) => row.dollars?.net],
    [names.expectedLoss, (row) => row.dollars?.expectedLoss],
    [names.costOfMistakes, (row) => row.dollars?.costOfMistakes || undefined],
    [names.playerCards, (row) => cardsOf(row, language)?.[0]],
    [names.dealerCards, (row) => cardsOf(row, language)?.[1]],
    [names.provider, (row) => row.provider],
    source,
  ];
}

export const GROUPINGS = ["day", "month", "game"] as const;
export type Grouping = (typeof GROUPINGS)[number];

function groupsOf(
  audit: Audit,
  query: BetQuery,
  by: Grouping,
  language: Language,
): [name: Cell, cost: Cost][] {
  if (by === "day") return audit.story(query).days.map((day) => [{ date: day.day }, day]);
  const dollars = audit.dollars(query);
  if (by === "game") return costsByGame(dollars, language).map((game) => [game.name, game]);
  return dollars.months.map((month) => [{ date: writeDay(month.key).slice(0, "2026-01".length) }, month]);
}

/** A row for each bet or, with `by`, for each day, month or game. With no bets at all, a row for each coin that was moved. */
export function* auditCsv(audit: Audit, query: BetQuery, style: CsvStyle, by?: Grouping): Generator<string> {
  const { language, mark } = style;
  const margins = marginsOf(audit, query, style);
  if (audit.size === 0) {
    const rows = coinsMoved(audit.transfers()).map((coin) => [
      coin.currency,
      coin.deposited,
      coin.withdrawn,
      coin.unpriced,
    ]);
    return yield smallTable(transferWords[language].columns, rows, margins, mark);
  }
  if (by) {
    const names = checkWords[language].columns;
    const heading = storyWords[language].where[by] + (by === "game" ? "" : ` (${query.timeZone ?? "UTC"})`);
    const rows = groupsOf(audit, query, by, language).map(([name, cost]) => [
      ...[name, cost.bets, cost.staked, cost.returned, cost.net],
      cost.unknownEdge > 0 ? undefined : 0 - cost.edge,
    ]);
    return yield smallTable(
      [heading, names.bets, names.stakedDollars, names.paidDollars, names.net, names.expectedLoss],
      rows,
      margins,
      mark,
    );
  }
  const columns = columnsIn(style, margins);
  yield CSV_START + csvLines([columns.map(([heading]) => heading)], mark);
  for (const [rows, offset] of batchesOf(audit, query))
    yield csvLines(
      rows.map((row, index) => columns.map(([, cell]) => cell(row, offset + index))),
      mark,
    );
}
