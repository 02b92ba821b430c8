import type { ReactNode } from "react";
import type { PairReport } from "../../../engine/audit/report/report.ts";
import { inert } from "../../../engine/inert.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { cheatedWords } from "../../../i18n/messages/audit-cheated-words.ts";
import { auditWords } from "../../../i18n/messages/audit-words.ts";
import { formWords } from "../../../i18n/messages/form-words.ts";
import { CopyButton } from "../../../ui/controls/copy-button.tsx";
import { Icon } from "../../../ui/controls/icon.tsx";
import { type Fact, HashList, useFirstOf } from "../../../ui/controls/list-views.tsx";
import { TIME_ZONE } from "../store/view-store.ts";

function spanText(span: readonly number[] | undefined, write: (value: number) => string): string {
  return [...new Set(span?.map(write))].join(" – ") || "?";
}

function PairItem({ pair }: { pair: PairReport }): ReactNode {
  const { pairs: words } = useWords(auditWords);
  const { fields } = useWords(formWords);
  const format = useFormat();
  const { next } = useWords(cheatedWords);
  const { serverSeed } = pair;
  const revealed: Fact[] = serverSeed ? [[fields.server, inert(serverSeed)]] : [];
  return (
    <li className="flex break-inside-avoid flex-col gap-1.5 border-t border-line pt-3 text-sm">
      <p className={`flex gap-1.5 font-semibold ${serverSeed ? "text-good" : "text-warn"}`}>
        <Icon name={serverSeed ? "check" : "alert"} />
        {serverSeed ? words.revealed : words.needed}
      </p>
      <HashList
        facts={[[fields.commitment, pair.hash], ...revealed, [fields.client, inert(pair.clientSeed)]]}
      />
      {!serverSeed && <CopyButton text={pair.hash} label={next.copy} />}
      <p>
        {words.detail(
          format.number(pair.total),
          spanText(pair.nonces, String),
          spanText(pair.times, (time) => format.day(time, TIME_ZONE)),
        )}
      </p>
      {serverSeed && <p>{words.outcomes(format.number(pair.verified), format.number(pair.mismatch))}</p>}
      {pair.absent > 0 && <p className="text-muted">{words.gaps(format.number(pair.absent))}</p>}
    </li>
  );
}

export function SeedPairs({ pairs }: { pairs: readonly PairReport[] }): ReactNode {
  const [shown, more] = useFirstOf(pairs, 10);
  return (
    <>
      <ul className="stack gap-3">
        {shown.map((pair) => (
          <PairItem key={pair.hash + pair.clientSeed} pair={pair} />
        ))}
      </ul>
      {more}
    </>
  );
}
