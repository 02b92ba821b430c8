/** "Was I cheated?" */
import type { Owed, OwedSum } from "../../../engine/audit/figures/owed.ts";
import { isPartial } from "../../../engine/audit/figures/scope.ts";
import type { Language } from "../../../i18n/bilingual.ts";
import { FORMATS } from "../../../i18n/format.ts";
import { cheatedWords } from "../../../i18n/messages/audit-cheated-words.ts";
import { nonEmpty, type Tone } from "../../statement.ts";
import type { Block, Subject } from "../document.ts";
import { filterInWords } from "../filter-in-words.ts";
import { answer, coveredGames, restWithShare } from "../scope-in-words.ts";
import { hasProvenMismatch, isSettled, isSuspect } from "../standing.ts";
import { gravestSuspicion } from "./suspicions.ts";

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

/** The gravest thing that is true. "clean" is said only when everything given was read and proved. */
function overallVerdict({ report, rigging }: Subject): keyof typeof TONES {
  if (hasProvenMismatch(report)) return "wrong";
  if (report.findings > 0) return "odd";
  if (isSuspect(rigging)) return rigging.verdict;
  if (report.doubts > 0) return "doubts";
  if (!isSettled(rigging)) return rigging.verdict;
  if (rigging.scope.covered.length === 0) return "untestable";
  const isWhole = !isPartial(rigging.scope) && rigging.scope.rest.length === 0;
  return isWhole && report.payoutMatch === report.total ? "clean" : "confirmed";
}

export const toneOf = (subject: Subject): Tone => TONES[overallVerdict(subject)];

/** What the mismatches come to, in dollars and in each coin. */
export function owedInWords({ underpaid, overpaid, inDoubt, unknown }: Owed, language: Language): string[] {
  const words = cheatedWords[language];
  const format = FORMATS[language];
  function sumOf({ dollars, coins }: OwedSum): string {
    const inCoins = format.list(
      coins.map(({ amount, currency }) => `${format.amount(amount)} ${currency.toUpperCase()}`.trim()),
    );
    return dollars > 0 ? `${format.dollars(dollars)} (${inCoins})` : inCoins;
  }
  return nonEmpty(
    underpaid.bets > 0 && words.underpaid(sumOf(underpaid)),
    overpaid.bets > 0 && words.overpaid(sumOf(overpaid)),
    inDoubt.bets > 0 && words.inDoubt(sumOf(inDoubt)),
    unknown > 0 && words.owedUnknown(format.number(unknown)),
  );
}

export function cheatingAnswer(subject: Subject): Block {
  const { report, rigging, query, language, format } = subject;
  const words = cheatedWords[language];
  const [verdict, { scope }] = [overallVerdict(subject), rigging];
  const faults = nonEmpty(
    report.mismatch > 0 && words.wrongOutcomes(report.mismatch, format.number(report.mismatch)),
    report.payoutMismatch > 0 &&
      words.wrongPayouts(report.payoutMismatch, format.number(report.payoutMismatch)),
  );
  const suspicion = verdict === "unusual" || verdict === "unclear" ? gravestSuspicion(subject) : undefined;
  const show = report.findings > 0 ? "findings" : "doubts";
  const said = answer(words.question, scope, subject, {
    tone: TONES[verdict],
    title: words.verdicts[verdict](verdict === "wrong" ? format.list(faults) : coveredGames(scope, subject)),
    lines: nonEmpty(
      suspicion?.text,
      words.after[verdict],
      ...owedInWords(report.owed, language),
      scope.rest.length > 0 && words.untested(restWithShare(scope, subject)),
      filterInWords(query, language) && words.wholeHistory,
    ),
    link:
      suspicion?.link ??
      (report[show] > 0
        ? { text: words.see[show], action: { bets: { show }, isUnfiltered: true } }
        : undefined),
  });
  return { ...said, id: "audit-rigging", verdict: rigging.verdict };
}
