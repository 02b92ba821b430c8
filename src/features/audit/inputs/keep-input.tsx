import type { ReactNode } from "react";
import { useId } from "react";
import { useWords } from "../../../i18n/language.ts";
import { fileWords } from "../../../i18n/messages/audit-files.ts";
import { Notice } from "../../../ui/controls/notice.tsx";
import { forgetEverything, setKeeping, useKeep } from "../store/keep-store.ts";

export function KeepInput(): ReactNode {
  const { keep: words } = useWords(fileWords);
  const { on, fault, behind } = useKeep();
  const help = useId();
  const status = behind ? words.saving : words.saved;
  return (
    <div className="stack gap-1 border-t border-line pt-1">
      <label className="flex min-h-11 cursor-pointer items-center gap-2.5 font-medium">
        <input
          type="checkbox"
          autoComplete="off"
          data-testid="audit-keep"
          data-saved={on && !behind}
          aria-describedby={help}
          className="size-5 accent-accent"
          checked={on}
          onChange={(event) => setKeeping(event.target.checked)}
        />
        {words.label}
      </label>
      <p id={help} className="text-xs text-muted">
        {on ? !(behind && fault) && status : words.help}
      </p>
      {fault && (
        <Notice tone="warn" role="alert" data-testid="keep-fault" data-fault={fault}>
          {words.faults[fault]}
        </Notice>
      )}
      {(on || fault === "newer") && (
        <button type="button" className="button mt-1 self-start" onClick={forgetEverything}>
          {words.forget}
        </button>
      )}
    </div>
  );
}
