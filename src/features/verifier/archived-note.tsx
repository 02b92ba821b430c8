import type { ReactNode } from "react";
import { use } from "react";
import { formatsWith } from "../../i18n/games/game-format.ts";
import { GameWordsContext, useFormat, useWords } from "../../i18n/language.ts";
import { verifierWords } from "../../i18n/messages/verifier-words.ts";
import type { Params } from "../../input/route.ts";
import { Notice } from "../../ui/controls/notice.tsx";
import { isOutcomeLike, isPayout } from "./archived-claim.ts";

interface ArchivedNoteProps {
  params: Params;
  outcome: object | undefined;
  due: number | undefined;
}

/** What the audit found in the player's file. Without it, a matching seed would read as "false alarm". */
export function ArchivedNote({ params, outcome, due }: ArchivedNoteProps): ReactNode {
  const { archived: words } = useWords(verifierWords);
  const formats = formatsWith(use(GameWordsContext));
  const format = useFormat();
  const { archivedOutcome = "", archivedPayout = "" } = params;
  const saysOutcome = outcome !== undefined && isOutcomeLike(archivedOutcome, outcome, formats);
  const saysPayout = isPayout(archivedPayout);
  if (params.archivedNonce !== params.nonce || !(saysOutcome || saysPayout)) return null;
  return (
    <Notice tone="warn" title={words.title} data-testid="archived">
      {saysOutcome && <p className="line-clamp-4">{words.outcome(archivedOutcome)}</p>}
      {saysPayout && <p>{words.payout(archivedPayout)}</p>}
      {due !== undefined && <p>{words.due(format.multiplier(due))}</p>}
    </Notice>
  );
}
