import { useState } from "react";
import { inert } from "../../engine/inert.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { pasteWords } from "../../i18n/messages/paste-words.ts";
import { MAX_PASTE } from "../../input/paste/pasted.ts";
import { paste } from "./paste-store.ts";

const LONGEST_NAME = 80;

interface Paster {
  /** Why the last text was not taken, in words. */
  readonly refusal: string | undefined;
  /** Resolves to whether the text was taken. */
  take(text: string, from?: string): Promise<boolean>;
  dismiss(): void;
}

export function usePaste(): Paster {
  const { refusals } = useWords(pasteWords);
  const format = useFormat();
  const [refused, setRefused] = useState<{ refusal: keyof typeof refusals; name?: string }>();
  return {
    refusal:
      refused &&
      refusals[refused.refusal](
        (refused.name && inert(refused.name).slice(0, LONGEST_NAME)) ?? format.number(MAX_PASTE),
      ),
    async take(text, from) {
      const outcome = await paste(text, from).catch(() => ({ refusal: "offline" }) as const);
      setRefused(outcome);
      return outcome === undefined;
    },
    dismiss: () => setRefused(undefined),
  };
}
