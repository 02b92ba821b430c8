import { type ReactNode, useState } from "react";
import { useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/forms.ts";
import { Icon } from "../controls/icon.tsx";
import { fragmentOf, useRoute } from "./route.ts";

export function CopyLink(): ReactNode {
  const words = useWords(formWords);
  const link = new URL(fragmentOf(useRoute()), location.href).href;
  const [attempt, setAttempt] = useState<{ link: string; copied: boolean }>();
  const copied = attempt?.link === link ? attempt.copied : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setAttempt({ link, copied: true });
    } catch {
      setAttempt({ link, copied: false });
    }
  }

  return (
    <>
      <button type="button" className="button" onClick={copy}>
        <Icon name={copied ? "check" : "link"} />
        <span aria-live="polite">{copied ? words.copied : words.copyLink}</span>
      </button>
      {copied === false && (
        <p role="status" className="note w-full">
          {words.copyByHand} <span className="hash select-all">{link}</span>
        </p>
      )}
    </>
  );
}
