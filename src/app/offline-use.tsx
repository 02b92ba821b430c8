import { type ReactNode, useState } from "react";
import { useWords } from "../i18n/language.ts";
import { shellWords } from "../i18n/messages/shell-words.ts";
import { Fold } from "../ui/controls/fold.tsx";
import { useSiteRoot } from "../ui/links/site-root.ts";
import { useUpdate } from "./updates.ts";

/** A page hears nothing of its downloads, and the policy forbids `fetch`. So it asks for an image that no cache has. */
async function isInReach(root: string | undefined): Promise<boolean> {
  const image = new Image();
  image.src = `${root}icon-192.png?${Date.now()}`;
  return image.decode().then(
    () => true,
    () => false,
  );
}

function Download({ sha256 }: { sha256: string }): ReactNode {
  const words = useWords(shellWords);
  const { root } = useSiteRoot();
  const [hasFailed, setHasFailed] = useState(false);
  return (
    <div>
      <a
        href={`${root}cotejo.html`}
        download
        className="link block w-fit py-3"
        onClick={async () => setHasFailed(!(await isInReach(root)))}
      >
        {words.offlineCopy}
      </a>
      {hasFailed && (
        <p role="alert" className="mb-2 font-medium text-bad">
          {words.notFetched}
        </p>
      )}
      <p className="mb-2">{words.offlineHelp}</p>
      <Fold title={words.checkCopy}>
        <p>
          {words.hashIs}{" "}
          <code data-testid="offline-hash" className="hash block text-xs">
            {sha256}
          </code>
        </p>
      </Fold>
    </div>
  );
}

/** The two ways to work with no connection: the site, once it is installed, and the one-file copy. */
export function OfflineUse({ sha256 }: { sha256: string }): ReactNode {
  const words = useWords(shellWords);
  // Once outdated, the host has the new release's copy, whose hash is another.
  const { isOutdated, isInstalled } = useUpdate();
  return (
    <div>
      {!isOutdated && <Download sha256={sha256} />}
      <p className={isInstalled ? "" : "invisible"}>{words.isReadyOffline}</p>
    </div>
  );
}
