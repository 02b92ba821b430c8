/** The test for rigging, in counts. Nothing reassures beside a proven mismatch, or beside a question that is not ordinary. */
import { isPartial } from "../../../engine/audit/figures/scope.ts";
import type { Kind } from "../../../engine/audit/reading/read-record.ts";
import type { Question, Weighed } from "../../../engine/luck/events.ts";
import type { Slice } from "../../../engine/luck/slices.ts";
import { SUSPICIONS, type Suspicion } from "../../../engine/model/suspicions.ts";
import type { Format } from "../../../i18n/format.ts";
import { checkWords } from "../../../i18n/messages/audit-check-words.ts";
import { riggingWords } from "../../../i18n/messages/audit-rigging-words.ts";
import { auditWords } from "../../../i18n/messages/audit-words.ts";
import { nonEmpty } from "../../statement.ts";
import {
  type Item,
  type MaybeBlock,
  type MaybeSection,
  note,
  type Subject,
  section,
  text,
} from "../document.ts";
import { nameOfKind } from "../naming.ts";
import { hasProvenMismatch, isSettled } from "../standing.ts";

/** Rounded up, since it is the least theft that is ruled out. */
function boundText(bound: number, format: Format): string {
  return bound < 0.1
    ? format.percent(Math.ceil(bound * 1000) / 1000, 1)
    : format.percent(Math.ceil(bound * 100) / 100, 0);
}

const isOdd = ({ unusual, unclear }: Weighed): boolean => unusual || unclear;

function countsOf(
  suspicion: Suspicion,
  { happened, expected, trials }: Question,
  { language, format }: Subject,
): string {
  return riggingWords[language].suspicions[suspicion].counts(
    format.number(happened),
    format.rough(expected),
    format.number(trials),
  );
}

function nameOfSlice(slice: Slice, { language, format }: Subject): string {
  const { slices: words } = riggingWords[language];
  if (slice.by === "stake") {
    const decimals = Math.min(18, Math.max(0, -Math.round(Math.log10(slice.stake))));
    return words.stake(format.dollars(slice.stake, decimals), format.dollars(10 * slice.stake, decimals));
  }
  const game = nameOfKind(slice.game as Kind, checkWords[language]);
  return slice.by === "day" ? words.day(game, format.day(Date.parse(slice.day))) : game;
}

/** The worst slice, with its counts and a way to its bets. */
function worstSlice(subject: Subject): { text: string; link: Item } | undefined {
  const { worst } = subject.rigging.slices;
  if (!worst) return undefined;
  const [{ slices: words }, name] = [riggingWords[subject.language], nameOfSlice(worst, subject)];
  const named = auditWords[subject.language].filter.only(name);
  return {
    text: `${words.worst(name)} ${countsOf("wins", worst, subject)}`,
    link: { text: words.see, action: { bets: { show: "all", slice: worst }, named, isUnfiltered: true } },
  };
}

/** What made the test's verdict odd. A slice comes first, since it says where to look. */
export function gravestSuspicion(subject: Subject): { text: string; link?: Item } | undefined {
  const { rigging } = subject;
  const isCause = (asked: Weighed): boolean =>
    rigging.verdict === "unusual" ? asked.unusual : asked.unclear;
  if (isCause(rigging.slices)) return worstSlice(subject);
  const cause = SUSPICIONS.find((suspicion) => isCause(rigging[suspicion]));
  return cause && { text: countsOf(cause, rigging[cause], subject) };
}

function question(
  title: string,
  asked: Weighed,
  counts: string | false | undefined,
  { report, language }: Subject,
): MaybeBlock {
  const words = riggingWords[language];
  if (!counts || (hasProvenMismatch(report) && !isOdd(asked))) return false;
  const meaning = asked.unusual ? words.rare : asked.unclear && words.fewer;
  return { kind: isOdd(asked) ? "warning" : "text", title, text: nonEmpty(counts, meaning).join(" ") };
}

function ruledOut(subject: Subject): string | undefined {
  const { rigging, language, format } = subject;
  const [words, main] = [riggingWords[language], rigging.slices.mainStakes];
  if (!main) return undefined;
  return main.bound > 0.99
    ? words.rulesOutNothing
    : words.rulesOut(nameOfSlice(main, subject), boundText(main.bound, format));
}

function conclusion(subject: Subject): string | false | undefined {
  const { report, rigging, language } = subject;
  const words = riggingWords[language];
  const isAnyOdd = ["unusual", "unclear"].includes(rigging.verdict);
  if (hasProvenMismatch(report)) return !isAnyOdd && words.besideProof;
  if (rigging.bets === 0) return words.noTrials;
  if (isSettled(rigging)) return isAnyOdd ? words.oddButFixed : words.fixed;
  return isPartial(rigging.scope) ? words.daysMissing : !isAnyOdd && ruledOut(subject);
}

export function suspicions(subject: Subject, isOpen: boolean): MaybeSection {
  const { report, rigging, language, format } = subject;
  const [words, { slices }] = [riggingWords[language], rigging];
  return section(
    { id: "audit-suspicions", title: words.title, open: isOpen ? "at-once" : "if-asked" },
    ...SUSPICIONS.map((suspicion) => {
      const asked = rigging[suspicion];
      return question(
        words.suspicions[suspicion].title,
        asked,
        asked.trials > 0 && countsOf(suspicion, asked, subject),
        subject,
      );
    }),
    question(
      words.slices.title,
      slices,
      isOdd(slices) ? worstSlice(subject)?.text : slices.worst && words.slices.none,
      subject,
    ),
    text(conclusion(subject)),
    note(
      words.covers(format.number(rigging.bets), format.number(report.total)),
      words.limits,
      rigging.verified > 0 && words.verified(format.number(rigging.verified)),
    ),
    section({ title: words.methodTitle, open: "if-asked" }, note(format.prose(words.method))),
  );
}
