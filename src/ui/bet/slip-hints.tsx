import type { ReactNode } from "react";
import type { Slip } from "../../engine/fairness/slips.ts";
import { useWords } from "../../i18n/language.ts";
import { commitmentWords } from "../../i18n/messages/commitment.ts";
import { formWords } from "../../i18n/messages/forms.ts";
import { Notice } from "../controls/notice.tsx";
import { editParams } from "../links/route.ts";

export function SlipHints({ slips }: { slips: readonly Slip[] }): ReactNode {
  const words = useWords(commitmentWords);
  const { fields } = useWords(formWords);
  return slips.map((slip) => (
    <Notice
      key={slip.kind + slip.fields.join()}
      tone="warn"
      title={words.slips[slip.kind](slip.fields.map((field) => fields[field]).join(" ↔ "))}
      data-testid="hint"
      data-hint={slip.kind}
    >
      <p>{slip.kind === "hash-as-seed" ? words.reveal : words[slip.proven ? "proven" : "suspected"]}</p>
      {"repair" in slip && (
        <button
          type="button"
          className="button self-start"
          onClick={() => {
            editParams(slip.repair);
            // The button is about to vanish; the focus goes to what it mended.
            document.getElementsByName(slip.fields[0] ?? "")[0]?.focus({ preventScroll: true });
          }}
        >
          {words.repairs[slip.kind]}
        </button>
      )}
    </Notice>
  ));
}
