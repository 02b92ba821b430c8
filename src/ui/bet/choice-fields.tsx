import type { ReactNode } from "react";
import type { ChoiceSpec } from "../../engine/model/choices.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/form-words.ts";
import type { Form } from "../../input/form.ts";
import { presetOf } from "../../input/read-choices.ts";
import { TextField } from "../controls/field.tsx";
import { bind, OptionField } from "./link-fields.tsx";

/** The choices that are typed or picked from a list. The rest are entered on the game's board. */
export function isTyped(spec: ChoiceSpec): boolean {
  return spec.kind === "figure" || (spec.kind === "one" && presetOf(spec) !== undefined);
}

interface ChoiceFieldProps {
  form: Form;
  name: string;
  spec: ChoiceSpec;
}

export function ChoiceField({ form, name, spec }: ChoiceFieldProps): ReactNode {
  const { listHelp } = useWords(formWords);
  const { fields } = useGameFormat();
  const label = fields[name] ?? name;
  if (spec.kind === "one") return <OptionField {...{ form, name, label, spec }} preset={presetOf(spec)} />;
  if (spec.kind === "figure") return <TextField label={label} inputMode="decimal" {...bind(form, name)} />;
  const example =
    spec.kind === "list" ? spec.items.slice(0, 2) : spec.names.slice(0, 2).map((chip) => `${chip}:1`);
  const refusal = form.refusal(name);
  return (
    <TextField
      label={label}
      help={listHelp(example.join())}
      {...bind(form, name)}
      error={refusal?.code === "missing" ? undefined : refusal}
    />
  );
}
