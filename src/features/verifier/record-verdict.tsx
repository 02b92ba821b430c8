/** What a record says happened, against what had to. Without it, a matching seed would read as "all is well". */
import type { ReactNode } from "react";
import { useMemo } from "react";
import type { BetRow } from "../../engine/audit/figures/rows.ts";
import { formatsWith } from "../../i18n/games/game-format.ts";
import type { GameWithWords } from "../../i18n/games/game-words.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { recordWords } from "../../i18n/messages/record-words.ts";
import { readLinkedRecord } from "../../input/read-linked-record.ts";
import type { Params } from "../../input/route.ts";
import { linkTo } from "../../input/route.ts";
import { isPaidOnAnother } from "../../reports/audit/finding-facts.ts";
import { standingOfRecord } from "../../reports/audit/naming.ts";
import { digestOfBet } from "../../reports/audit/verifier-link.ts";
import { CheckLine } from "../../ui/bet/check-line.tsx";
import { Announcer } from "../../ui/controls/announcer.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { inReadersMarks, isOutcomeLike, isPayout } from "./archived-claim.ts";

const TONES = { match: "good", mismatch: "bad", doubt: "warn", unchecked: "info" } as const;

function PastedRecord({ row }: { row: BetRow }): ReactNode {
  const words = useWords(recordWords);
  const format = useFormat();
  const verdict = standingOfRecord(row);
  const facts = verdict !== "unchecked" && { "data-testid": "record-verdict", "data-verdict": verdict };
  return (
    <Notice tone={TONES[verdict]} title={words.pasted[verdict]} {...facts}>
      {verdict !== "match" && <CheckLine row={row} part="outcome" />}
      {verdict !== "match" && !isPaidOnAnother(row) && <CheckLine row={row} part="payout" />}
      {row.dueBySeeds !== undefined && <p>{words.due(format.multiplier(row.dueBySeeds))}</p>}
      {(verdict === "mismatch" || verdict === "doubt") && <p>{words.next[verdict]}</p>}
      <Announcer text={words.pasted[verdict]} />
    </Notice>
  );
}

interface RecordVerdictProps {
  game: GameWithWords;
  params: Params;
  outcome: object | undefined;
  due: number | undefined;
}

/** The audit's link holds only its conclusions, so they are shown as the link's own claim. */
function AuditedRecord({ game, params, outcome, due }: RecordVerdictProps): ReactNode {
  const words = useWords(recordWords);
  const format = useFormat();
  const { archivedNonce, archivedOutcome = "", archivedPayout = "", archivedDoubt, archivedMatch } = params;
  if (archivedMatch === digestOfBet(linkTo("verificar", game.id, params)))
    return (
      <Notice tone="good" title={words.linked.match} data-testid="record-verdict" data-verdict="match" />
    );

  const saysOutcome =
    outcome !== undefined && isOutcomeLike(archivedOutcome, outcome, formatsWith(game.words));
  const saysPayout = isPayout(archivedPayout);
  if (archivedNonce !== params.nonce || !(saysOutcome || saysPayout)) return null;
  const verdict = archivedDoubt ? "doubt" : "mismatch";
  return (
    <div data-testid="record-verdict" data-verdict={verdict}>
      <Notice tone="warn" title={words.linked[verdict]} data-testid="archived">
        {saysOutcome && (
          <p className="line-clamp-4">{words.outcome(inReadersMarks(archivedOutcome, format))}</p>
        )}
        {saysPayout && <p>{words.payout(inReadersMarks(archivedPayout, format))}</p>}
        {due !== undefined && <p>{words.due(format.multiplier(due))}</p>}
      </Notice>
    </div>
  );
}

export function RecordVerdict(bet: RecordVerdictProps): ReactNode {
  const { game, params } = bet;
  const row = useMemo(() => readLinkedRecord(params, game), [params, game]);
  return row ? <PastedRecord row={row} /> : <AuditedRecord {...bet} />;
}
