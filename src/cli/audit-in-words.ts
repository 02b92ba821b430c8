import type { Audit } from "../engine/audit/audit.ts";
import type { Dollars } from "../engine/audit/dollars.ts";
import { isDamaged } from "../engine/audit/files/file-report.ts";
import type { AuditReport } from "../engine/audit/report.ts";
import type { BetRow } from "../engine/audit/rows.ts";
import type { Luck } from "../engine/luck/luck.ts";
import type { Language } from "../i18n/bilingual.ts";
import { FORMATS } from "../i18n/format.ts";
import { auditWords } from "../i18n/messages/audit.ts";
import { answerWords } from "../i18n/messages/audit-answers.ts";
import { checkWords } from "../i18n/messages/audit-checks.ts";
import { replayWords } from "../i18n/messages/replay.ts";
import { complaintsAbout, complaintsAboutSeeds } from "../reports/audit/complaints.ts";
import { atStake, factsOf, isFinding, playOf, seedsOf } from "../reports/audit/finding-facts.ts";
import { missingSeeds } from "../reports/audit/missing-seeds.ts";
import { costNotes, costStatement, luckStatement } from "../reports/audit/money.ts";
import { nameOfKind, standingOf } from "../reports/audit/naming.ts";
import type { RiggingTest } from "../reports/audit/verdicts.ts";
import { checksStatement, riggingStatement } from "../reports/audit/verdicts.ts";
import { writeShown } from "../reports/audit/verifier-link.ts";
import { said } from "../reports/statement.ts";
import type { Paragraph } from "./answer.ts";
import { paragraphOf } from "./answer.ts";

interface Figures {
  readonly report: AuditReport;
  readonly rigging: RiggingTest;
  readonly dollars: Dollars;
  readonly luck: Luck;
}

const indented = (lines: Paragraph): Paragraph => lines.map((line) => `  ${line}`);

/** The three answers, as the page gives them. */
export function auditInWords({ report, rigging, dollars, luck }: Figures, language: Language): Paragraph[] {
  const words = answerWords[language];
  const format = FORMATS[language];
  const [wanted, ...others] = missingSeeds(report.pairs);
  const misPaid = report.mismatch + report.payoutMismatch > 0;
  return [
    [
      words.cheated.title,
      ...indented(paragraphOf(checksStatement(report, !report.files.some(isDamaged), language))),
      ...indented(complaintsAbout(report.files, language)),
    ],
    indented(paragraphOf(riggingStatement(rigging, language))),
    indented(complaintsAboutSeeds(report.strays, language)),
    indented(
      wanted
        ? said(
            `${words.next.title} (--seeds)`,
            words.next.fetch(format.number(wanted.bets)),
            wanted.hash,
            others.length > 0 && words.next.others(others.length),
          )
        : [],
    ),
    [
      words.cost.title,
      ...indented(paragraphOf(costStatement(dollars, language))),
      ...indented(said(misPaid && words.cost.withFindings, ...costNotes(dollars, language))),
    ],
    [
      words.luck.title,
      ...indented(paragraphOf(luckStatement(luck, dollars, language))),
      ...indented(said(luck.bets > 0 && words.luck.provesNothing)),
    ],
  ];
}

function betInWords(row: BetRow, language: Language): Paragraph {
  const words = checkWords[language];
  const format = FORMATS[language];
  const checkOf = (part: "outcome" | "payout"): string => {
    const check = row[part];
    const sides =
      "recorded" in check
        ? (["recorded", "expected"] as const).map(
            (side) => `${words[side]}: ${writeShown(check[side], format, check.unit)}`,
          )
        : [];
    const verdict = `${words[part]}: ${words.verdicts[standingOf(check)]}`;
    return said(verdict, "reason" in check && words.reasons[check.reason], ...sides).join(" · ");
  };
  const { list } = auditWords[language];
  const paidOnAnother = row.outcome.verdict === "mismatch" && row.payout.verdict === "match";
  return [
    `${row.title ?? nameOfKind(row.game, words)} · ${row.iid ?? row.id} · ${factsOf(row, language)}`,
    ...indented(
      said(
        playOf(row, language),
        checkOf("outcome"),
        paidOnAnother ? list.paidAsRecorded : checkOf("payout"),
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
  return [...rows.map((row) => betInWords(row, language)), said(cut)];
}
