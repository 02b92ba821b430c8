import type { ReactNode } from "react";
import type { ChoiceName } from "../../engine/games/registry.ts";
import type { ChoiceSpec } from "../../engine/model/choices.ts";
import { useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/forms.ts";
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
  const { fields, listHelp } = useWords(formWords);
  const label = fields[name as ChoiceName];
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
