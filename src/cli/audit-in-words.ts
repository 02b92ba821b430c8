import type { Audit } from "../engine/audit/audit.ts";
import type { Dollars } from "../engine/audit/figures/dollars.ts";
import type { BetQuery } from "../engine/audit/figures/query.ts";
import type { BetRow } from "../engine/audit/figures/rows.ts";
import type { ExtremeBet, Story } from "../engine/audit/figures/story.ts";
import type { Transfers } from "../engine/audit/figures/transfer-totals.ts";
import { isDamaged } from "../engine/audit/reading/files/file-report.ts";
import type { AuditReport } from "../engine/audit/report/report.ts";
import { at } from "../engine/lists.ts";
import type { Luck } from "../engine/luck/measure-luck.ts";
import type { Language } from "../i18n/bilingual.ts";
import { FORMATS } from "../i18n/format.ts";
import { formatOfGame } from "../i18n/games/all-game-words.ts";
import { cheatedWords } from "../i18n/messages/audit-cheated-words.ts";
import { checkWords } from "../i18n/messages/audit-check-words.ts";
import { costWords } from "../i18n/messages/audit-cost-words.ts";
import { luckWords } from "../i18n/messages/audit-luck-words.ts";
import { storyWords } from "../i18n/messages/audit-story-words.ts";
import { transferWords } from "../i18n/messages/audit-transfer-words.ts";
import { auditWords } from "../i18n/messages/audit-words.ts";
import { replayWords } from "../i18n/messages/replay-words.ts";
import { complaintsAbout, complaintsAboutSeeds } from "../reports/audit/complaints.ts";
import {
  costHeadline,
  costliestMistakes,
  costNotes,
  ledgerLines,
  netStatement,
} from "../reports/audit/cost-in-words.ts";
import { filterInWords } from "../reports/audit/filter-in-words.ts";
import {
  atStake,
  factsOf,
  handsOf,
  isFinding,
  isPaidOnAnother,
  playOf,
  seedsOf,
} from "../reports/audit/finding-facts.ts";
import { hasLuck, luckCompared, luckHeadline } from "../reports/audit/luck-in-words.ts";
import { nameOfBet, reasonInWords, standingOf } from "../reports/audit/naming.ts";
import { riggingInWords } from "../reports/audit/rigging-in-words.ts";
import {
  extremeBetInWords,
  extremeDays,
  fallInWords,
  sittingsInWords,
  withoutBestInWords,
} from "../reports/audit/story-in-words.ts";
import {
  amountMoved,
  coinsMoved,
  hasTransfers,
  transfersStatement,
} from "../reports/audit/transfers-in-words.ts";
import type { RiggingTest } from "../reports/audit/verdicts-in-words.ts";
import { checksStatement, nextSteps, owedInWords } from "../reports/audit/verdicts-in-words.ts";
import { writeShown } from "../reports/audit/verifier-link.ts";
import { nonEmpty } from "../reports/statement.ts";
import type { Paragraph } from "./give-answer.ts";
import { paragraphOf } from "./give-answer.ts";

interface Figures {
  readonly report: AuditReport;
  readonly rigging: RiggingTest;
  readonly dollars: Dollars;
  readonly luck: Luck;
  readonly story: Story;
  readonly transfers: Transfers;
}

const indented = (lines: Paragraph): Paragraph => lines.map((line) => `  ${line}`);
const headed = (heading: string, lines: Paragraph): Paragraph =>
  lines.length > 0 ? [heading, ...indented(lines)] : [];

function cheatedParagraphs(
  { report, rigging: test }: Figures,
  isFiltered: boolean,
  language: Language,
): Paragraph[] {
  const words = cheatedWords[language];
  const checked = { report, test, allRead: !report.files.some(isDamaged) };
  const { title, lines } = checksStatement(checked, language);
  const next = nextSteps(checked, language);
  return [
    headed(
      words.question,
      nonEmpty(
        title,
        ...owedInWords(report.owed, language),
        isFiltered && words.wholeHistory,
        ...lines,
        ...complaintsAbout(report.files, language),
        ...riggingInWords(checked, language),
        ...complaintsAboutSeeds(report, language),
      ),
    ),
    indented(headed(words.next.title, nonEmpty(...next.lines, next.hash && `${next.hash} (--seeds)`))),
  ];
}

function ledgerParagraph(dollars: Dollars, language: Language): Paragraph {
  const words = costWords[language];
  const rows = [
    ...ledgerLines(dollars, language),
    { name: `= ${words.ledger.net}`, note: "", amount: dollars.net },
  ];
  const sums = rows.map(({ amount }) => FORMATS[language].signedDollars(amount));
  const widest = (texts: readonly string[]): number => Math.max(...texts.map(({ length }) => length));
  const names = rows.map(({ name }) => name);
  const mistakes = costliestMistakes(dollars, language).map(({ text, better }) => `${text}. ${better}`);
  return [
    costHeadline(dollars, language),
    ...indented(
      rows.map(({ name, note }, row) =>
        `${name.padEnd(widest(names))}  ${at(sums, row).padStart(widest(sums))}  ${note}`.trimEnd(),
      ),
    ),
    ...headed(words.mistakes.title, mistakes.length > 0 ? [...mistakes, words.mistakes.stillLoses] : []),
  ];
}

function storyParagraph({ story }: Figures, timeZone: string, language: Language): Paragraph {
  const { biggest: words } = storyWords[language];
  const format = FORMATS[language];
  const betLine = (bet: ExtremeBet): string =>
    `${format.signedDollars(bet.net)} · ${extremeBetInWords(bet, timeZone, language)}`;
  const dayLines = (side: 1 | -1): string[] =>
    extremeDays(story, side).map(
      ({ day, net }) => `${format.signedDollars(net)} · ${format.day(Date.parse(day))}`,
    );
  return nonEmpty(
    ...sittingsInWords(story, language),
    fallInWords(story, timeZone, language),
    ...headed(words.worstDays, dayLines(-1)),
    ...headed(words.bestDays, dayLines(1)),
    ...headed(words.worst, story.worst.map(betLine)),
    ...headed(words.best, story.best.map(betLine)),
    withoutBestInWords(story, language),
  );
}

function transfersParagraph({ report, transfers }: Figures, timeZone: string, language: Language): Paragraph {
  if (!hasTransfers(transfers)) return [];
  const words = transferWords[language];
  const written = (amount: number | undefined): string => amountMoved(amount, language);
  return headed(words.title, [
    ...paragraphOf(transfersStatement(transfers, report.files, timeZone, language)),
    ...coinsMoved(transfers).map(({ currency, deposited, withdrawn }) =>
      words.coin(currency.toUpperCase(), written(deposited), written(withdrawn)),
    ),
  ]);
}

/** The report, as the page gives it. */
export function auditInWords(figures: Figures, query: BetQuery, language: Language): Paragraph[] {
  const { report, dollars, luck } = figures;
  const { timeZone = "UTC" } = query;
  const transfers = transfersParagraph(figures, timeZone, language);
  if (report.total === 0) return [transfers, complaintsAbout(report.files, language)];
  const filter = filterInWords(query, language);
  const compared = hasLuck(dollars)
    ? [...luckCompared(luck, dollars, language), luckWords[language].provesNothing]
    : [];
  return [
    nonEmpty(filter, ...paragraphOf(netStatement(dollars, timeZone, language))),
    ...cheatedParagraphs(figures, filter !== "", language),
    headed(costWords[language].question, [
      ...(dollars.staked > 0 ? ledgerParagraph(dollars, language) : []),
      ...costNotes(dollars, language),
    ]),
    headed(
      luckWords[language].question,
      dollars.staked > 0 ? [luckHeadline(dollars, figures.rigging, language), ...compared] : [],
    ),
    headed(storyWords[language].running.title, storyParagraph(figures, timeZone, language)),
    transfers,
  ];
}

function betInWords(row: BetRow, language: Language): Paragraph {
  const words = checkWords[language];
  const format = formatOfGame(row.game, language);
  const checkOf = (part: "outcome" | "payout"): string => {
    const check = row[part];
    const sides =
      "recorded" in check
        ? (["recorded", "expected"] as const).map(
            (side) => `${words[side]}: ${writeShown(check[side], format, check.unit)}`,
          )
        : [];
    const verdict = `${words[part]}: ${words.verdicts[standingOf(check)]}`;
    return nonEmpty(verdict, "reason" in check && reasonInWords(check.reason, language), ...sides).join(
      " · ",
    );
  };
  const { list } = auditWords[language];

  return [
    `${nameOfBet(row, language)} · ${row.iid ?? row.id} · ${factsOf(row, language)}`,
    ...indented(
      nonEmpty(
        playOf(row, language),
        handsOf(row, language),
        checkOf("outcome"),
        isPaidOnAnother(row) ? list.paidAsRecorded : checkOf("payout"),
        row.sameNonce && list.sameNonce(row.sameNonce),
        isFinding(row) && atStake(row, language),
        ...(isFinding(row) ? seedsOf(row, language).map((seed) => seed.join(": ")) : []),
      ),
    ),
  ];
}

export function betsInWords({ count, rows }: ReturnType<Audit["bets"]>, language: Language): Paragraph[] {
  const { number } = FORMATS[language];
  const cut =
    count > rows.length && `${replayWords[language].cut(number(rows.length), number(count))} (--csv)`;
  return [...rows.map((row) => betInWords(row, language)), nonEmpty(cut)];
}
