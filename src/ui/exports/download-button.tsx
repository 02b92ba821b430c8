import { type ReactNode, useState } from "react";
import { useWords } from "../../i18n/language.ts";
import { taskWords } from "../../i18n/messages/task-words.ts";
import { ErrorMessage } from "../controls/field.tsx";
import { Icon } from "../controls/icon.tsx";

interface DownloadButtonProps {
  label: string;
  fileName: string;
  make(): Promise<Blob>;
}

/** Some browsers read the address only after the player confirms the download. */
const ADDRESS_LIFETIME = 60_000;

export function DownloadButton({ label, fileName, make }: DownloadButtonProps): ReactNode {
  const words = useWords(taskWords);
  const [state, setState] = useState<"idle" | "busy" | "failed">("idle");

  async function download(): Promise<void> {
    if (state === "busy") return;
    setState("busy");
    try {
      const href = URL.createObjectURL(await make());
      Object.assign(document.createElement("a"), { href, download: fileName }).click();
      setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFETIME);
      setState("idle");
    } catch {
      setState("failed");
    }
  }

  return (
    <>
      <button type="button" className="button" aria-busy={state === "busy"} onClick={download}>
        <Icon name="download" />
        {state === "busy" ? words.exporting : label}
      </button>
      {state === "failed" && <ErrorMessage error={words.exportFailed} />}
    </>
  );
}
