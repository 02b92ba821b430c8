/** "Was I cheated?", in words. */
import type { Audit } from "../../engine/audit/audit.ts";
import type { AuditReport } from "../../engine/audit/report.ts";
import { sum } from "../../engine/lists.ts";
import type { Question, Suspicion } from "../../engine/luck/rigging.ts";
import { SUSPICIONS } from "../../engine/luck/rigging.ts";
import type { Language } from "../../i18n/bilingual.ts";
import type { Format } from "../../i18n/format.ts";
import { FORMATS } from "../../i18n/format.ts";
import { auditWords } from "../../i18n/messages/audit.ts";
import { answerWords } from "../../i18n/messages/audit-answers.ts";
import { checkWords } from "../../i18n/messages/audit-checks.ts";
import type { Statement, Tone } from "../statement.ts";
import { said } from "../statement.ts";
import { nameOfKind } from "./naming.ts";

export type RiggingTest = ReturnType<Audit["rigging"]>;

const TONES = {
  none: "warn",
  wrong: "bad",
  odd: "warn",
  doubts: "warn",
  nothingChecked: "info",
  payoutsOnly: "info",
  partial: "info",
  clean: "good",
} as const satisfies Record<string, Tone>;

/** The gravest thing that is true. "clean" is said only when everything given was read and checked. */
function overallVerdict(report: AuditReport, allRead: boolean): keyof typeof TONES {
  const { total, verified, payoutMatch } = report;
  if (total === 0) return "none";
  if (report.mismatch + report.payoutMismatch > 0) return "wrong";
  if (report.findings > 0) return "odd";
  if (report.doubts > 0) return "doubts";
  if (verified === 0) return payoutMatch > 0 ? "payoutsOnly" : "nothingChecked";
  return allRead && verified === total && payoutMatch === total ? "clean" : "partial";
}

export function checksStatement(report: AuditReport, allRead: boolean, language: Language): Statement {
  const { verdict: words } = auditWords[language];
  const format = FORMATS[language];
  const count = (value: number): string => format.number(value);
  const uncommitted = sum(report.pairs.filter((pair) => !pair.committed).map((pair) => pair.total));
  const foreign = report.files.filter(({ problem }) => problem === "foreign").length;
  const noRounds = report.reasons.find(({ reason }) => reason === "no-round-hash");
  const verdict = overallVerdict(report, allRead && uncommitted === 0);
  const title =
    verdict === "wrong" ? words.wrong(report.mismatch, report.payoutMismatch, count) : words[verdict];
  if (verdict === "none") return { tone: TONES.none, title, lines: [] };

  const lines = said(
    words.scope(
      count(report.total),
      count(report.total - report.unchecked),
      count(report.total - report.payoutUnchecked),
    ),
    verdict === "payoutsOnly" && noRounds && words.noRounds(count(noRounds.outcomes)),
    !allRead && words.incomplete,
    foreign > 0 && words.betless(count(foreign)),
    report.conflicts > 0 && words.conflicts(count(report.conflicts)),
    report.reusedNonces > 0 && words.reusedNonces(count(report.reusedNonces)),
    report.doubts > 0 && words.doubtCount(count(report.doubts)),
    report.misread.length > 0 &&
      words.misread(format.list(report.misread.map((game) => nameOfKind(game, checkWords[language])))),
    uncommitted > 0 && words.uncommitted(count(uncommitted)),
    report.repeats > 0 && words.repeats(count(report.repeats)),
  );
  return { tone: TONES[verdict], title, lines };
}

/** Rounded up, since it is the least theft that is ruled out. */
function boundText(bound: number, format: Format): string {
  return bound < 0.1
    ? format.percent(Math.ceil(bound * 1000) / 1000, 1)
    : format.percent(Math.ceil(bound * 100) / 100, 0);
}

export function questionInWords(
  suspicion: Suspicion,
  { trials, happened, expected, bound, unusual }: Question,
  language: Language,
): { counts: string; meaning: string } {
  const { rigging: words } = answerWords[language];
  const format = FORMATS[language];
  const { counts, taken, none } = words.suspicions[suspicion];
  if (trials === 0) return { counts: none, meaning: "" };
  const ruledOut = bound > 0.99 ? words.rulesOutNothing : words.rulesOut(boundText(bound, format), taken);
  return {
    counts: counts(format.number(happened), format.rough(expected), format.number(trials)),
    meaning: unusual ? words.rare : ruledOut,
  };
}

/** It has no title when the seeds leave nothing to doubt: a bound on theft would then only read as a suspicion. */
export function riggingStatement(test: RiggingTest, language: Language): Statement {
  const { rigging: words } = answerWords[language];
  const lead = SUSPICIONS.find((suspicion) => test[suspicion].unusual) ?? "wins";
  const { counts, meaning } = questionInWords(lead, test[lead], language);
  const settled = test.verified === test.bets;
  // Up front, a bound as wide as a few bets give would read as a charge. The detail has it.
  const upshot = test.verdict === "too-few" ? "" : meaning;
  if (settled && !test.unusual)
    return { tone: "info", title: undefined, lines: [test.bets > 0 ? words.fixed : counts] };
  return {
    tone: test.unusual && !settled ? "warn" : "info",
    title: words.verdicts[test.verdict],
    lines: said(counts, test.unusual ? words[settled ? "unusualButFixed" : "unusualNext"] : upshot),
  };
}
