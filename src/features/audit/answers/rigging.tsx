import type { ReactNode } from "react";
import { SUSPICIONS } from "../../../engine/luck/rigging.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { answerWords } from "../../../i18n/messages/audit-answers.ts";
import type { RiggingTest } from "../../../reports/audit/verdicts.ts";
import { questionInWords, riggingStatement } from "../../../reports/audit/verdicts.ts";
import { Fold } from "../../../ui/controls/fold.tsx";
import { Notice } from "../../../ui/controls/notice.tsx";

export function RiggingVerdict({ test }: { test: RiggingTest }): ReactNode {
  const { tone, title, lines } = riggingStatement(test, useLanguage());
  const data = { "data-testid": "audit-rigging", "data-verdict": test.verdict };
  return title ? (
    <Notice {...{ tone, title }} {...data}>
      <p>{lines.join(" ")}</p>
    </Notice>
  ) : (
    <p className="note" {...data}>
      {lines.join(" ")}
    </p>
  );
}

export function RiggingDetail({ test, total }: { test: RiggingTest; total: number }): ReactNode {
  const { rigging: words } = useWords(answerWords);
  const format = useFormat();
  const language = useLanguage();
  return (
    <>
      <dl className="space-y-3 text-sm">
        {SUSPICIONS.map((suspicion) => {
          const { counts, meaning } = questionInWords(suspicion, test[suspicion], language);
          return (
            <div key={suspicion}>
              <dt className="font-semibold">{words.suspicions[suspicion].title}</dt>
              <dd>
                {counts}{" "}
                <span className={test[suspicion].unusual ? "font-semibold text-warn" : ""}>{meaning}</span>
              </dd>
            </div>
          );
        })}
      </dl>
      <p className="note">{words.covers(format.number(test.bets), format.number(total))}</p>
      <p className="note">
        {words.limits} {test.verified > 0 && words.verified(format.number(test.verified))}
      </p>
      <div className="-mb-4">
        <Fold title={words.methodTitle}>
          <p className="note">{words.method}</p>
        </Fold>
      </div>
    </>
  );
}
