import { type ReactNode, useState } from "react";
import { bilingual } from "../../i18n/bilingual.ts";
import { useLanguage } from "../../i18n/language.ts";
import { otherCasinoWords } from "../../i18n/messages/other-casino-words.ts";
import { pasteWords } from "../../i18n/messages/paste-words.ts";
import { SeedCheck } from "../bet/seed-check.tsx";
import { fetchedWhenIdle } from "../pages/deferred.tsx";
import type { NotTaken, PasteOptions } from "./take-paste.ts";

const reader = fetchedWhenIdle(() => import("./take-paste.ts"));
const OFFLINE = { refusal: bilingual(pasteWords.es.offline, pasteWords.en.offline) };

interface Paster {
  /** Why the last text was not taken, in words. */
  readonly refusal: string | undefined;
  /** What can be said of the last text, if it was another casino's. */
  readonly otherCasino: ReactNode;
  take(text: string, options?: PasteOptions): Promise<void>;
  dismiss(): void;
}

export function usePaste(): Paster {
  const language = useLanguage();
  const [last, setLast] = useState<NotTaken & { takeAsStakes(): void }>();

  async function take(text: string, options: PasteOptions = {}): Promise<void> {
    const outcome = await reader().then(
      ({ takePaste }) => takePaste(text, options),
      () => OFFLINE,
    );
    setLast(outcome && { ...outcome, takeAsStakes: () => take(text, { ...options, isStakes: true }) });
  }

  return {
    refusal: last && "refusal" in last ? last.refusal[language] : undefined,
    otherCasino: last && "casino" in last && (
      <SeedCheck casino={last.casino} fit={last.fit}>
        {last.fit !== "bytes" && (
          <button type="button" className="link -my-3 min-h-11 self-start" onClick={last.takeAsStakes}>
            {otherCasinoWords[language].isStakes}
          </button>
        )}
      </SeedCheck>
    ),
    take,
    dismiss: () => setLast(undefined),
  };
}
