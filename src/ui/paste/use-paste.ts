import { useState } from "react";
import { type Bilingual, bilingual } from "../../i18n/bilingual.ts";
import { useLanguage } from "../../i18n/language.ts";
import { pasteWords } from "../../i18n/messages/paste-words.ts";
import { fetchedWhenIdle } from "../pages/deferred.tsx";

const reader = fetchedWhenIdle(() => import("./take-paste.ts"));
const OFFLINE = bilingual(pasteWords.es.offline, pasteWords.en.offline);

interface Paster {
  /** Why the last text was not taken, in words. */
  readonly refusal: string | undefined;
  /** Resolves to whether the text was taken. */
  take(text: string, from?: string): Promise<boolean>;
  dismiss(): void;
}

export function usePaste(): Paster {
  const language = useLanguage();
  const [refused, setRefused] = useState<Bilingual<string>>();
  return {
    refusal: refused?.[language],
    async take(text, from) {
      const outcome = await reader().then(
        ({ takePaste }) => takePaste(text, from),
        () => OFFLINE,
      );
      setRefused(outcome);
      return outcome === undefined;
    },
    dismiss: () => setRefused(undefined),
  };
}
