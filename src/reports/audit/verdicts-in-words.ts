import type { Audit } from "../../engine/audit/audit.ts";
import type { Owed, OwedSum } from "../../engine/audit/figures/owed.ts";
import type { AuditReport } from "../../engine/audit/report/report.ts";
import { sum } from "../../engine/lists.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { cheatedWords } from "../../i18n/messages/audit-cheated-words.ts";
import { checkWords } from "../../i18n/messages/audit-check-words.ts";
import { auditWords } from "../../i18n/messages/audit-words.ts";
import { capitalise } from "../../i18n/text.ts";
import type { Statement, Tone } from "../statement.ts";
import { nonEmpty } from "../statement.ts";
import { missingSeeds } from "./missing-seeds.ts";
import { nameOfKind } from "./naming.ts";

/** "Was I cheated?", in words: the verdict, what it rests on, and what to do. */

export type RiggingTest = ReturnType<Audit["rigging"]>;

/** All that the answer goes by. */
export interface Checked {
  readonly report: AuditReport;
  readonly test: RiggingTest;
  readonly allRead: boolean;
}

const TONES = {
  wrong: "bad",
  odd: "warn",
  unusual: "warn",
  unclear: "warn",
  doubts: "warn",
  clean: "good",
  confirmed: "info",
  untestable: "info",
  "too-few": "info",
  ordinary: "info",
} as const satisfies Record<string, Tone>;
type Verdict = keyof typeof TONES;

/** These speak of the bets that were tested. The others speak of all. */
const OF_TESTED_BETS: readonly Verdict[] = ["unusual", "unclear", "confirmed", "too-few", "ordinary"];
const MOST_NAMED = 3;

export const hasProvenMismatch = (report: AuditReport): boolean =>
  report.mismatch + report.payoutMismatch > 0;
/** Whether the seeds have proved every bet that the test for rigging would judge. */
export const isSettled = (test: RiggingTest): boolean => test.verified === test.bets;
/** Whether the test for rigging has raised a suspicion that the seeds have not answered. */
export const isSuspect = (test: RiggingTest): boolean =>
  !isSettled(test) && (test.verdict === "unusual" || test.verdict === "unclear");
export const lacksDays = ({ report, allRead }: Checked): boolean => !allRead || report.missingDays.length > 0;
const untestedIn = (test: RiggingTest): number => sum(test.untested.map(({ bets }) => bets));

/** The gravest thing that is true. "clean" is said only when everything given was read and proved. */
function overallVerdict(checked: Checked): Verdict {
  const { report, test } = checked;
  if (hasProvenMismatch(report)) return "wrong";
  if (report.findings > 0) return "odd";
  if (isSuspect(test)) return test.verdict;
  if (report.doubts > 0) return "doubts";
  if (!isSettled(test)) return test.verdict;
  const untested = untestedIn(test);
  if (untested === report.total) return "untestable";
  const isWhole = !lacksDays(checked) && untested === 0;
  return isWhole && report.payoutMatch === report.total ? "clean" : "confirmed";
}

function headlineOf(checked: Checked, language: Language): string {
  const { report, test, allRead } = checked;
  const words = cheatedWords[language];
  const format = FORMATS[language];
  const count = (value: number): string => format.number(value);
  const [verdict, untested, all] = [
    overallVerdict(checked),
    untestedIn(test),
    words.allBets(report.total, count),
  ];
  const bets =
    untested > 0 && OF_TESTED_BETS.includes(verdict)
      ? words.someBets(count(report.total - untested), all)
      : all;
  const faults = nonEmpty(
    report.mismatch > 0 && words.wrongOutcomes(report.mismatch, count),
    report.payoutMismatch > 0 && words.wrongPayouts(report.payoutMismatch, count),
  );
  const names = test.untested.map(({ game }) => nameOfKind(game, checkWords[language]));
  const games = format.list(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), words.otherGames] : names,
  );
  const clauses = nonEmpty(
    verdict === "wrong" ? words.wrong(format.list(faults), bets) : words.verdicts[verdict](bets),
    report.missingDays.length > 0 && words.daysMissing,
    !allRead && words.filesUnread,
    untested > 0 && verdict !== "untestable" && words.untested(count(untested), games),
  );
  return `${capitalise(clauses.join("; "))}.`;
}

function missingDaysInWords({ missingDays }: AuditReport, language: Language): string | false {
  const format = FORMATS[language];
  const periods = missingDays.slice(0, MOST_NAMED).map(({ after, before }) => format.period([after, before]));
  const listed = periods.join("; ") + (missingDays.length > MOST_NAMED ? "…" : "");
  const bets = sum(missingDays.map((stretch) => stretch.bets));
  return bets > 0 && cheatedWords[language].missingDays(format.number(bets), listed);
}

export function checksStatement(checked: Checked, language: Language): Statement {
  const { report, allRead } = checked;
  const { verdict: words } = auditWords[language];
  if (report.total === 0) return { tone: "warn", title: words.none, lines: [] };
  const format = FORMATS[language];
  const count = (value: number): string => format.number(value);
  const uncommitted = sum(report.pairs.filter((pair) => !pair.committed).map((pair) => pair.total));
  const foreign = report.files.filter(({ problem }) => problem === "foreign").length;
  const dismissed = report.files.filter((file) => file.dismissed && !file.mended).length;
  const noRounds = report.reasons.find(({ reason }) => reason === "no-round-hash");
  const lines = nonEmpty(
    words.scope(
      count(report.total),
      count(report.total - report.unchecked),
      count(report.total - report.payoutUnchecked),
    ),
    missingDaysInWords(report, language),
    noRounds && words.noRounds(count(noRounds.outcomes)),
    !allRead && words.incomplete,
    dismissed > 0 && words.dismissed(count(dismissed)),
    foreign > 0 && words.betless(count(foreign)),
    report.conflicts > 0 && words.conflicts(count(report.conflicts)),
    report.reusedNonces > 0 && words.reusedNonces(count(report.reusedNonces)),
    report.doubts > 0 && words.doubtCount(count(report.doubts)),
    report.misread.length > 0 &&
      words.misread(format.list(report.misread.map((game) => nameOfKind(game, checkWords[language])))),
    uncommitted > 0 && words.uncommitted(count(uncommitted)),
    report.repeats > 0 && words.repeats(count(report.repeats)),
  );
  return { tone: TONES[overallVerdict(checked)], title: headlineOf(checked, language), lines };
}

/** What the mismatches come to, in dollars and in each coin. */
export function owedInWords({ underpaid, overpaid, unknown }: Owed, language: Language): string[] {
  const words = cheatedWords[language];
  const format = FORMATS[language];
  function sumsOf({ dollars, coins }: OwedSum): [string, string] {
    const inCoins = format.list(
      coins.map(({ amount, currency }) => `${format.amount(amount)} ${currency.toUpperCase()}`.trim()),
    );
    return dollars > 0 ? [format.dollars(dollars), ` (${inCoins})`] : ["", inCoins];
  }
  return nonEmpty(
    underpaid.bets > 0 && words.underpaid(...sumsOf(underpaid)),
    overpaid.bets > 0 && words.overpaid(...sumsOf(overpaid)),
    unknown > 0 && words.owedUnknown(format.number(unknown)),
  );
}

/** What to do now, the most pressing first. If a seed is missing, the last line asks for the one with that `hash`. */
export function nextSteps(
  checked: Checked,
  language: Language,
): { lines: string[]; hash: string | undefined } {
  const { report } = checked;
  const { next: words } = cheatedWords[language];
  const tone = TONES[overallVerdict(checked)];
  const [wanted, ...others] = missingSeeds(report.pairs);
  const lines = nonEmpty(
    report.findings > 0 && words.support,
    tone === "good" && words.nothing,
    tone === "info" && (wanted || lacksDays(checked) ? words.nothingYet : words.nothing),
    report.findings === 0 && report.doubts > 0 && words.doubts,
    lacksDays(checked) && words.addDays,
    wanted &&
      nonEmpty(
        words.fetch(FORMATS[language].number(wanted.bets)),
        others.length > 0 && words.others(others.length),
      ).join(" "),
  );
  return { lines, hash: wanted?.hash };
}
