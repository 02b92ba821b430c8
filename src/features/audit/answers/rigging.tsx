import type { ReactNode } from "react";
import type { Audit } from "../../../engine/audit/audit.ts";
import type { Question, Suspicion } from "../../../engine/luck/rigging.ts";
import { SUSPICIONS } from "../../../engine/luck/rigging.ts";
import type { Format } from "../../../i18n/format.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { answerWords } from "../../../i18n/messages/audit-answers.ts";
import { Fold } from "../../../ui/controls/fold.tsx";
import { Notice } from "../../../ui/controls/notice.tsx";

type Test = ReturnType<Audit["rigging"]>;

/** Rounded up, since it is the least theft that is ruled out. */
function boundText(bound: number, format: Format): string {
  return bound < 0.1
    ? format.percent(Math.ceil(bound * 1000) / 1000, 1)
    : format.percent(Math.ceil(bound * 100) / 100, 0);
}

function useFindingOf(): (suspicion: Suspicion, question: Question) => { counts: string; meaning: string } {
  const { rigging: words } = useWords(answerWords);
  const format = useFormat();
  return (suspicion, { trials, happened, expected, bound, unusual }) => {
    const { counts, taken, none } = words.suspicions[suspicion];
    if (trials === 0) return { counts: none, meaning: "" };
    const ruledOut = bound > 0.99 ? words.rulesOutNothing : words.rulesOut(boundText(bound, format), taken);
    return {
      counts: counts(format.number(happened), format.rough(expected), format.number(trials)),
      meaning: unusual ? words.rare : ruledOut,
    };
  };
}

export function RiggingVerdict({ test }: { test: Test }): ReactNode {
  const { rigging: words } = useWords(answerWords);
  const findingOf = useFindingOf();
  const lead = SUSPICIONS.find((suspicion) => test[suspicion].unusual) ?? "wins";
  const { counts, meaning } = findingOf(lead, test[lead]);
  const settled = test.verified === test.bets;
  const data = { "data-testid": "audit-rigging", "data-verdict": test.verdict };
  // With nothing left to doubt, a bound on theft would only read as a suspicion.
  if (settled && !test.unusual)
    return (
      <p className="note" {...data}>
        {test.bets > 0 ? words.fixed : counts}
      </p>
    );
  return (
    <Notice tone={test.unusual && !settled ? "warn" : "info"} title={words.verdicts[test.verdict]} {...data}>
      <p>
        {counts} {test.unusual ? words[settled ? "unusualButFixed" : "unusualNext"] : meaning}
      </p>
    </Notice>
  );
}

export function RiggingDetail({ test, total }: { test: Test; total: number }): ReactNode {
  const { rigging: words } = useWords(answerWords);
  const format = useFormat();
  const findingOf = useFindingOf();
  return (
    <>
      <dl className="space-y-3 text-sm">
        {SUSPICIONS.map((suspicion) => {
          const { counts, meaning } = findingOf(suspicion, test[suspicion]);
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
