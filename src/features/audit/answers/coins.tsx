import type { ReactNode } from "react";
import type { AuditReport } from "../../../engine/audit/report/report.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { costWords } from "../../../i18n/messages/audit-cost-words.ts";
import { Stats, useFirstOf } from "../../../ui/controls/list-views.tsx";
import { useAnswer } from "../store/use-answer.ts";
import { useQuery } from "../store/view-store.ts";

export function Coins({ report }: { report: AuditReport }): ReactNode {
  const { figures: words } = useWords(costWords);
  const format = useFormat();

  const { value: coins = [] } = useAnswer(report, "coins", useQuery(), (api, query) => api.coins(query));
  const [shown, more] = useFirstOf(coins, 10);
  const percent = (share: number | undefined): string => (share === undefined ? "–" : format.percent(share));
  return (
    <>
      {shown.map(({ currency, staked, returned, rtp, expectedRtp }) => (
        <div key={currency} className="stack gap-2">
          <h3 className="font-semibold wrap-anywhere uppercase">{currency}</h3>
          <Stats
            facts={[
              [words.staked, format.amount(staked)],
              [words.returned, format.amount(returned)],
              [words.rtp, percent(rtp)],
              [words.expectedRtp, percent(expectedRtp)],
            ]}
          />
        </div>
      ))}
      {more}
    </>
  );
}
