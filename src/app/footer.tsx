import type { ReactNode } from "react";
import { useWords } from "../i18n/language.ts";
import { shellWords } from "../i18n/messages/shell-words.ts";
import { useSiteRoot } from "../ui/links/site-root.ts";
import { useUpdate } from "./updates.ts";

/** Set by the build. The offline copy cannot hold its own hash, and `npm run dev` has neither. */
const OFFLINE_SHA256: string | undefined = import.meta.env.OFFLINE_SHA256;
const RELEASE: string | undefined = import.meta.env.RELEASE;

export function Footer(): ReactNode {
  const words = useWords(shellWords);
  const { root } = useSiteRoot();
  // The host then has the new release's copy, whose hash is another.
  const { isOutdated } = useUpdate();
  return (
    <footer className="border-t border-line print:hidden">
      <div className="note mx-auto grid max-w-6xl gap-x-10 gap-y-4 px-3 py-6 sm:px-6 md:grid-cols-3">
        <p>
          {words.independent} {words.pastOnly}
          {RELEASE && (
            <span data-testid="release" className="mt-3 block">
              {words.release} {RELEASE}
            </span>
          )}
        </p>
        <div>
          <p>{words.adults}</p>
          {words.help.map(({ name, url }) => (
            <a key={url} href={url} target="_blank" rel="noreferrer" className="link block w-fit py-3">
              {name}
            </a>
          ))}
        </div>
        {OFFLINE_SHA256 && !isOutdated && (
          <p>
            <a href={`${root}cotejo.html`} download className="link block w-fit py-3">
              {words.offlineCopy}
            </a>
            {words.offlineHelp}{" "}
            <code data-testid="offline-hash" className="hash block text-xs">
              {OFFLINE_SHA256}
            </code>
          </p>
        )}
        {import.meta.env.MODE === "offline" && <p>{words.isOfflineCopy}</p>}
      </div>
    </footer>
  );
}
