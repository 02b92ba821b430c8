import type { Question } from "../../engine/luck/test-for-rigging.ts";
import { TELLING_BOUND } from "../../engine/luck/test-for-rigging.ts";
import type { Suspicion } from "../../engine/model/suspicions.ts";
import { SUSPICIONS } from "../../engine/model/suspicions.ts";
import type { Language } from "../../i18n/bilingual.ts";
import type { Format } from "../../i18n/format.ts";
import { FORMATS } from "../../i18n/format.ts";
import { riggingWords } from "../../i18n/messages/audit-rigging-words.ts";
import { nonEmpty } from "../statement.ts";
import type { Checked } from "./verdicts-in-words.ts";
import { hasProvenMismatch, isSettled, lacksDays } from "./verdicts-in-words.ts";

/** The test for rigging, in counts. Nothing reassures beside a proven mismatch, or beside a question that is not ordinary. */

export interface QuestionInWords {
  readonly title: string;
  readonly counts: string;
  readonly meaning: string;
  readonly isOdd: boolean;
}

/** Rounded up, since it is the least theft that is ruled out. */
function boundText(bound: number, format: Format): string {
  return bound < 0.1
    ? format.percent(Math.ceil(bound * 1000) / 1000, 1)
    : format.percent(Math.ceil(bound * 100) / 100, 0);
}

const isOdd = ({ unusual, unclear }: Question): boolean => unusual || unclear;

function questionInWords(suspicion: Suspicion, checked: Checked, language: Language): QuestionInWords {
  const { test } = checked;
  const words = riggingWords[language];
  const format = FORMATS[language];
  const { title, counts, taken } = words.suspicions[suspicion];
  const { trials, happened, expected, bound, unusual, unclear } = test[suspicion];
  function meaningOf(): string {
    if (unusual) return words.rare;
    if (unclear) return words.fewer;
    if (SUSPICIONS.some((other) => isOdd(test[other]))) return "";
    if (lacksDays(checked)) return words.daysMissing;
    return bound > 0.99 ? words.rulesOutNothing : words.rulesOut(boundText(bound, format), taken);
  }
  return {
    title,
    counts: counts(format.number(happened), format.rough(expected), format.number(trials)),
    meaning: meaningOf(),
    isOdd: isOdd(test[suspicion]),
  };
}

/** Each question that has trials and may be shown. */
export function questionsInWords(checked: Checked, language: Language): QuestionInWords[] {
  const { report, test } = checked;
  return SUSPICIONS.filter((suspicion) => test[suspicion].trials > 0)
    .map((suspicion) => questionInWords(suspicion, checked, language))
    .filter((question) => question.isOdd || !hasProvenMismatch(report));
}

export function riggingInWords(checked: Checked, language: Language): string[] {
  const { report, test } = checked;
  const words = riggingWords[language];
  const odd = questionsInWords(checked, language).filter((question) => question.isOdd);
  const oddLines = odd.map(({ counts, meaning }) => `${counts} ${meaning}`);
  if (hasProvenMismatch(report)) return odd.length > 0 ? oddLines : [words.besideProof];
  if (odd.length > 0 && isSettled(test)) return [...oddLines, words.oddButFixed];
  if (odd.length > 0) return [...oddLines, test.unusual ? words.unusualNext : words.unclearNext];
  if (isSettled(test)) return [test.bets > 0 ? words.fixed : words.noTrials];
  const lines = (["wins", "dealer"] as const)
    .filter((suspicion) => test[suspicion].trials > 0)
    .map((suspicion) => {
      const { counts, meaning } = questionInWords(suspicion, checked, language);
      // Up front, a bound as wide as a few bets give would read as a charge. The detail has it.
      return test[suspicion].bound > TELLING_BOUND || lacksDays(checked) ? counts : `${counts} ${meaning}`;
    });
  return nonEmpty(
    ...lines,
    test.wins.trials > test.bets && words.steps,
    lacksDays(checked) && words.daysMissing,
  );
}
