/** The test for rigging, in counts. Nothing reassures beside a proven mismatch, or beside a question that is not ordinary. */
import { isPartial } from "../../../engine/audit/figures/scope.ts";
import type { Question } from "../../../engine/luck/test-for-rigging.ts";
import { SUSPICIONS, type Suspicion } from "../../../engine/model/suspicions.ts";
import type { Format } from "../../../i18n/format.ts";
import { riggingWords } from "../../../i18n/messages/audit-rigging-words.ts";
import { type MaybeBlock, type MaybeSection, note, type Subject, section, text } from "../document.ts";
import { hasProvenMismatch, isSettled } from "./verdict.ts";

/** Rounded up, since it is the least theft that is ruled out. */
function boundText(bound: number, format: Format): string {
  return bound < 0.1
    ? format.percent(Math.ceil(bound * 1000) / 1000, 1)
    : format.percent(Math.ceil(bound * 100) / 100, 0);
}

const isOdd = ({ unusual, unclear }: Question): boolean => unusual || unclear;

function question(suspicion: Suspicion, { report, rigging, language, format }: Subject): MaybeBlock {
  const words = riggingWords[language];
  const { title, counts, taken } = words.suspicions[suspicion];
  const asked = rigging[suspicion];
  if (asked.trials === 0 || (hasProvenMismatch(report) && !isOdd(asked))) return false;
  function meaning(): string {
    if (isOdd(asked)) return asked.unusual ? words.rare : words.fewer;
    if (["unusual", "unclear"].includes(rigging.verdict) || isPartial(rigging.scope)) return "";
    return asked.bound > 0.99 ? words.rulesOutNothing : words.rulesOut(boundText(asked.bound, format), taken);
  }
  const said = counts(
    format.number(asked.happened),
    format.rough(asked.expected),
    format.number(asked.trials),
  );
  return { kind: isOdd(asked) ? "warning" : "text", title, text: `${said} ${meaning()}`.trim() };
}

function conclusion({ report, rigging, language }: Subject): string | false {
  const words = riggingWords[language];
  const isAnyOdd = ["unusual", "unclear"].includes(rigging.verdict);
  if (hasProvenMismatch(report)) return !isAnyOdd && words.besideProof;
  if (rigging.bets === 0) return words.noTrials;
  if (isSettled(rigging)) return isAnyOdd ? words.oddButFixed : words.fixed;
  return isPartial(rigging.scope) && words.daysMissing;
}

export function suspicions(subject: Subject, isOpen: boolean): MaybeSection {
  const { report, rigging, language, format } = subject;
  const words = riggingWords[language];
  return section(
    { id: "audit-suspicions", title: words.title, open: isOpen ? "at-once" : "if-asked" },
    ...SUSPICIONS.map((suspicion) => question(suspicion, subject)),
    text(conclusion(subject)),
    note(
      words.covers(format.number(rigging.bets), format.number(report.total)),
      words.limits,
      rigging.verified > 0 && words.verified(format.number(rigging.verified)),
    ),
    section({ title: words.methodTitle, open: "if-asked" }, note(format.prose(words.method))),
  );
}
