import type { ReactNode } from "react";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { riggingWords } from "../../../i18n/messages/audit-rigging-words.ts";
import { questionsInWords } from "../../../reports/audit/rigging-in-words.ts";
import type { Checked } from "../../../reports/audit/verdicts-in-words.ts";
import { Fold } from "../../../ui/controls/fold.tsx";

/** Each question of the test for rigging, in counts, with the test's limits. */
export function Suspicions({ checked }: { checked: Checked }): ReactNode {
  const words = useWords(riggingWords);
  const format = useFormat();
  const questions = questionsInWords(checked, useLanguage());
  const { report, test } = checked;
  return (
    <>
      <dl className="space-y-3 text-sm empty:hidden">
        {questions.map(({ title, counts, meaning, isOdd }) => (
          <div key={title}>
            <dt className="font-semibold">{title}</dt>
            <dd>
              {counts} <span className={isOdd ? "font-semibold text-warn" : ""}>{meaning}</span>
            </dd>
          </div>
        ))}
      </dl>
      <p className="note">{words.covers(format.number(test.bets), format.number(report.total))}</p>
      <p className="note">
        {words.limits} {test.verified > 0 && words.verified(format.number(test.verified))}
      </p>
      <div className="-mb-4">
        <Fold title={words.methodTitle}>
          <p className="note">{format.prose(words.method)}</p>
        </Fold>
      </div>
    </>
  );
}
