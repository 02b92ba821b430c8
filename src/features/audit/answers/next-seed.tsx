import type { ReactNode } from "react";
import type { PairReport } from "../../../engine/audit/report.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { answerWords } from "../../../i18n/messages/audit-answers.ts";
import { missingSeeds } from "../../../reports/audit/missing-seeds.ts";
import { CopyButton } from "../../../ui/controls/copy-button.tsx";

/** The seed that would check the most bets, of those still missing. */
export function NextSeed({ pairs }: { pairs: readonly PairReport[] }): ReactNode {
  const { next: words } = useWords(answerWords);
  const format = useFormat();
  const missing = missingSeeds(pairs);
  const [first] = missing;
  if (!first) return null;
  return (
    <div className="stack gap-2 text-sm" data-testid="next-seed">
      <h3 className="text-base font-semibold">{words.title}</h3>
      <p>
        {words.fetch(format.number(first.bets))} {missing.length > 1 && words.others(missing.length - 1)}
      </p>
      <p className="hash">{first.hash}</p>
      <CopyButton text={first.hash} label={words.copy} />
    </div>
  );
}
