import type { ReactNode } from "react";
import { MAX_SEED_TEXT } from "../../../engine/audit/checks/find-seeds.ts";
import { InputError } from "../../../engine/errors.ts";
import { useLanguage, useWords } from "../../../i18n/language.ts";
import { auditWords } from "../../../i18n/messages/audit-words.ts";
import { complaintsAboutSeeds } from "../../../reports/audit/complaints.ts";
import { Field, VERBATIM } from "../../../ui/controls/field.tsx";
import { setSeeds, useAudit } from "../store/audit-store.ts";
import { Complaints } from "./complaint-list.tsx";

export function SeedsInput(): ReactNode {
  const { seeds: words } = useWords(auditWords);
  const { seeds, report } = useAudit();
  const error = seeds.length > MAX_SEED_TEXT ? new InputError("seeds", "too-long", MAX_SEED_TEXT) : undefined;
  const language = useLanguage();
  const strays = report?.total ? complaintsAboutSeeds(report, language) : [];
  return (
    <>
      <Field label={words.label} help={words.help} error={error}>
        {(control) => (
          <textarea
            {...control}
            {...VERBATIM}
            data-testid="audit-seeds"
            rows={2}
            className="input field-sizing-content max-h-32 min-h-16 font-mono break-all"
            value={seeds}
            onChange={(event) => setSeeds(event.target.value)}
          />
        )}
      </Field>
      <Complaints complaints={strays} />
    </>
  );
}
