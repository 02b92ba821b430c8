import type { ReactNode } from "react";
import { useFormat, useWords } from "../../i18n/language.ts";
import { verifierWords } from "../../i18n/messages/verifier.ts";
import { Notice } from "../../ui/controls/notice.tsx";
import type { Params } from "../../ui/links/fragment.ts";

/** What the audit found in the player's file. Without it, a matching seed would read as "false alarm". */
export function ArchivedNote({ params, due }: { params: Params; due: number | undefined }): ReactNode {
  const { archived: words } = useWords(verifierWords);
  const format = useFormat();
  const { archivedNonce, archivedOutcome, archivedPayout, nonce } = params;
  if (archivedNonce === undefined || archivedNonce !== nonce) return null;
  return (
    <Notice tone="warn" title={words.title} data-testid="archived">
      {archivedOutcome && <p className="line-clamp-4">{words.outcome(archivedOutcome)}</p>}
      {archivedPayout && <p className="line-clamp-4">{words.payout(archivedPayout)}</p>}
      {due !== undefined && <p>{words.due(format.multiplier(due))}</p>}
    </Notice>
  );
}
