import type { ReactNode } from "react";
import { useId } from "react";
import { useWords } from "../../../i18n/language.ts";
import { fileWords } from "../../../i18n/messages/audit-file-words.ts";
import { nonEmpty } from "../../../reports/statement.ts";
import { Notice } from "../../../ui/controls/notice.tsx";
import { forgetEverything, isKeeping, setKeeping, useKeep } from "../keeping/keep-store.ts";

export function KeepInput({ className }: { className: string }): ReactNode {
  const { keep: words } = useWords(fileWords);
  const state = useKeep();
  const { isOpening, isSaved, isDurable, isForgotten, fault } = state;
  const isOn = isKeeping(state) || isOpening;
  const help = useId();
  const underWay = isOpening ? words.opening : words.saving;
  const status = isSaved
    ? nonEmpty(words.saved, !isDurable && words.mayBeErased).join(" ")
    : !fault && underWay;
  return (
    <div className={`stack gap-1 border-t border-line py-1 ${className}`}>
      <label className="flex min-h-11 cursor-pointer items-center gap-2.5 font-medium">
        <input
          type="checkbox"
          autoComplete="off"
          data-testid="audit-keep"
          data-saved={isSaved}
          aria-describedby={help}
          className="size-5 accent-accent"
          checked={isOn}
          disabled={isOpening}
          onChange={(event) => setKeeping(event.target.checked)}
        />
        {words.label}
      </label>
      <p id={help} className="text-xs text-muted">
        {isOn ? status : words.help}
      </p>
      {fault && (
        <Notice tone="warn" role="alert" data-testid="keep-fault" data-fault={fault}>
          {words.faults[fault]}
        </Notice>
      )}
      {isForgotten && (
        <Notice tone="good" role="status">
          {words.forgotten}
        </Notice>
      )}
      {(isOn || fault === "newer" || fault === "unopened" || fault === "not-erased") && (
        <button
          type="button"
          className="button mt-1 self-start"
          onClick={() => confirm(words.confirmForgetting) && forgetEverything()}
        >
          {words.forget}
        </button>
      )}
    </div>
  );
}
