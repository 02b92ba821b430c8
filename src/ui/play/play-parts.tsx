/** What goes with a board wherever a play is entered. */

import type { ReactNode } from "react";
import { choiceEntries, isAsked } from "../../engine/model/choices.ts";
import { useGameFormat } from "../../i18n/language.ts";
import { isIncomplete } from "../../input/form.ts";
import { isTyped, presetOf } from "../../input/read-choices.ts";
import { bind, OptionField } from "../bet/link-fields.tsx";
import { ErrorMessage, useErrorWords } from "../controls/field.tsx";
import { FigureField } from "../controls/figure-field.tsx";
import type { PlayForm, Touches } from "./use-touches.ts";

/** The choices that are typed or picked from a list, as cells of a grid of two columns. */
export function TypedChoices({
  form,
  specs,
  entered,
}: PlayForm & { entered: Readonly<Record<string, unknown>> }): ReactNode {
  const { fields } = useGameFormat();
  const typed = choiceEntries(specs).filter(([, spec]) => isTyped(spec) && isAsked(spec, entered));
  return typed.map(([name, spec]) => {
    const label = fields[name] ?? name;
    if (spec.kind !== "one")
      return <FigureField key={name} label={label} kind="multiplier" {...bind(form, name)} />;
    return (
      <div key={name} className={typed.length > 2 ? "col-span-2" : ""}>
        <OptionField {...{ form, name, label, spec }} preset={presetOf(spec)} />
      </div>
    );
  });
}

/** What a touch or the link got wrong. */
export function TouchRefusals({ form, specs, touches }: PlayForm & { touches: Touches }): ReactNode {
  const { fields } = useGameFormat();
  const wordError = useErrorWords();
  return choiceEntries(specs).map(([name, spec]) => {
    const refusal = touches.refusal?.field === name ? touches.refusal : form.refusal(name);
    if (isTyped(spec) || !refusal || refusal.code === "missing") return null;
    const text = `${fields[name] ?? name}: ${wordError(refusal)}`;
    return isIncomplete(refusal) ? (
      <p key={name} role="status" className="note">
        {text}
      </p>
    ) : (
      <ErrorMessage key={name} error={text} />
    );
  });
}

export function TouchButton({
  action,
  children,
}: {
  action: (() => void) | undefined;
  children: string;
}): ReactNode {
  return (
    <button type="button" className="button shrink-0 touch-manipulation" disabled={!action} onClick={action}>
      {children}
    </button>
  );
}
