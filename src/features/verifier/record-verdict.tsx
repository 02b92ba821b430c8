/** What a record says happened, against what had to. Without it, a matching seed would read as "all is well". */
import type { ReactNode } from "react";
import { useMemo } from "react";
import type { GameWithWords } from "../../i18n/games/game-words.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { verifierWords } from "../../i18n/messages/verifier-words.ts";
import { readLinkedRecord } from "../../input/read-linked-record.ts";
import type { Params } from "../../input/route.ts";
import { isPaidOnAnother } from "../../reports/audit/finding-facts.ts";
import { verdictOfRecord } from "../../reports/audit/naming.ts";
import { CheckLine } from "../../ui/bet/check-line.tsx";
import { Announcer } from "../../ui/controls/announcer.tsx";
import { Notice } from "../../ui/controls/notice.tsx";

const TONES = { match: "good", mismatch: "bad", doubt: "warn", unchecked: "info" } as const;

export function RecordVerdict({ game, params }: { game: GameWithWords; params: Params }): ReactNode {
  const words = useWords(verifierWords).record;
  const format = useFormat();
  const row = useMemo(() => readLinkedRecord(params, game), [params, game]);
  if (!row) return null;
  const verdict = verdictOfRecord(row);
  const facts = verdict !== "unchecked" && { "data-testid": "record-verdict", "data-verdict": verdict };
  return (
    <Notice tone={TONES[verdict]} title={words.verdicts[verdict]} {...facts}>
      {verdict !== "match" && <CheckLine row={row} part="outcome" />}
      {verdict !== "match" && !isPaidOnAnother(row) && <CheckLine row={row} part="payout" />}
      {row.dueBySeeds !== undefined && <p>{words.due(format.multiplier(row.dueBySeeds))}</p>}
      {(verdict === "mismatch" || verdict === "doubt") && <p>{words.next[verdict]}</p>}
      <Announcer text={words.verdicts[verdict]} />
    </Notice>
  );
}
