import type { ReactNode } from "react";
import { Fragment } from "react";
import type { Sample } from "../../../engine/audit/history/bet-history.ts";
import { useWords } from "../../../i18n/language.ts";
import { checkWords } from "../../../i18n/messages/audit-check-words.ts";
import { fileWords } from "../../../i18n/messages/audit-file-words.ts";
import { nameOfKind } from "../../../reports/audit/naming.ts";
import { CopyButton } from "../../../ui/controls/copy-button.tsx";
import { Field } from "../../../ui/controls/field.tsx";

/** Offers one state of each shape that could not be read, so that the player can report it. */
export function UnreadShapes({ samples }: { samples: readonly Sample[] }): ReactNode {
  const { shapes: words } = useWords(fileWords);
  const checks = useWords(checkWords);
  if (samples.length === 0) return null;
  return (
    <section className="card stack gap-3 print:hidden" data-testid="audit-samples">
      <h2 className="heading">{words.title}</h2>
      <p className="note">{words.help}</p>
      {samples.map(({ game, state }) => (
        <Fragment key={state}>
          <Field label={nameOfKind(game, checks)}>
            {(control) => <textarea {...control} readOnly rows={3} className="input hash" value={state} />}
          </Field>
          <CopyButton text={state} label={words.copy} />
        </Fragment>
      ))}
    </section>
  );
}
