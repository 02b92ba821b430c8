import type { ReactNode } from "react";
import { useWords } from "../i18n/language.ts";
import { shellWords } from "../i18n/messages/shell-words.ts";
import { useSiteRoot } from "../ui/links/site-root.ts";
import { useWorkInHand } from "../ui/pages/work-in-hand.ts";
import { takeUpdate, useUpdate } from "./updates.ts";

export function UpdateNotice(): ReactNode {
  const { update: words } = useWords(shellWords);
  const { isOffered } = useUpdate();
  const { root } = useSiteRoot();
  const { round, audit } = useWorkInHand();
  return (
    <div role="status" className="sticky bottom-0 z-10 print:hidden">
      {isOffered && root && (
        <div
          data-testid="update"
          className="flex flex-wrap items-center justify-center gap-2 border-t border-accent bg-accent-soft px-3 py-2 text-sm"
        >
          <p>
            <strong>{words.offer}</strong> {audit ? words.afterAudit : round && words.afterRound}
          </p>
          <div className="flex gap-2">
            <button
              type="button"
              className="button button-primary"
              disabled={round || audit}
              onClick={() => takeUpdate(root)}
            >
              {words.take}
            </button>
            <button type="button" className="button" onClick={() => useUpdate.setState({ isOffered: false })}>
              {words.later}
            </button>
          </div>
        </div>
      )}
    </div>
  );
}
