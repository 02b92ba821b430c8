import type { ReactNode } from "react";
import { useState } from "react";
import { useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/form-words.ts";
import type { IconName } from "./icon.tsx";
import { Icon } from "./icon.tsx";

interface CopyButtonProps {
  text: string;
  label: string;
  icon?: IconName;
  /** What the button says once it has worked. */
  done?: string;
}

export function CopyButton({ text, label, icon = "copy", done }: CopyButtonProps): ReactNode {
  const words = useWords(formWords);
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const copied = last?.text === text ? last.copied : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, copied: true });
    } catch {
      setLast({ text, copied: false });
    }
  }

  return (
    <>
      <button type="button" className="button self-start print:hidden" onClick={copy}>
        <Icon name={copied ? "check" : icon} />
        <span aria-live="polite">{copied ? (done ?? words.copied) : label}</span>
      </button>
      {copied === false && (
        <p role="status" className="note w-full">
          {words.copyByHand} <span className="hash whitespace-pre-wrap select-all">{text}</span>
        </p>
      )}
    </>
  );
}
