import type { ReactNode } from "react";
import { useWords } from "../i18n/language.ts";
import { shellWords } from "../i18n/messages/shell-words.ts";
import { linkTo } from "../input/route.ts";
import { Link } from "../ui/links/link.tsx";
import { HelpLines } from "../ui/pages/help-lines.tsx";
import { OfflineUse } from "./offline-use.tsx";

/** Set by the build. The offline copy cannot hold its own hash, and `npm run dev` has neither. */
const OFFLINE_SHA256: string | undefined = import.meta.env.OFFLINE_SHA256;
const RELEASE: string | undefined = import.meta.env.RELEASE;

export function Footer(): ReactNode {
  const words = useWords(shellWords);
  return (
    <footer className="border-t border-line print:hidden">
      <div className="note mx-auto grid max-w-6xl gap-x-10 gap-y-4 px-3 py-6 sm:px-6 md:grid-cols-3">
        <p>
          {words.independent} {words.pastOnly}
          <Link className="link block py-2" to={linkTo("predictores")}>
            {words.predictors}
          </Link>
          {RELEASE && (
            <span data-testid="release" className="mt-3 block">
              {words.release} {RELEASE}
            </span>
          )}
        </p>
        <HelpLines />
        {OFFLINE_SHA256 && <OfflineUse sha256={OFFLINE_SHA256} />}
        {import.meta.env.MODE === "offline" && <p>{words.isOfflineCopy}</p>}
      </div>
    </footer>
  );
}
