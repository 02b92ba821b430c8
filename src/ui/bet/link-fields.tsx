/** Fields whose text is a parameter of the link. */

import type { ReactNode } from "react";
import type { AnyGame } from "../../engine/games/registry.ts";
import { type OptionSpec, optionEntries } from "../../engine/model/options.ts";
import { useGameFormat, useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/form-words.ts";
import { capitalise } from "../../i18n/text.ts";
import { leavingExample } from "../../input/examples.ts";
import { Form } from "../../input/form.ts";
import { answering } from "../../input/questions.ts";
import { readOption } from "../../input/read-choice.ts";
import { type FieldProps, SeedField, SelectField, TextField } from "../controls/field.tsx";
import { editParams } from "../links/route-store.ts";

const LONGEST_LIST = 30;

export function bind(
  form: Form,
  name: string,
  preset = "",
): Pick<FieldProps, "error"> & { name: string; value: string; onText(text: string): void } {
  return {
    name,
    value: form.params[name] ?? preset,
    error: form.error(name),
    onText: (text) => editParams(answering(name, text)),
  };
}

/** For a field that says whose bet this is: once it is edited, the bet is no longer the example. */
export function bindOwn(form: Form, name: string): ReturnType<typeof bind> {
  return {
    ...bind(form, name),
    onText: (text) => editParams({ ...leavingExample(form.params), ...answering(name, text) }),
  };
}

export function CommitmentField({ form }: { form: Form }): ReactNode {
  const { fields, commitmentHelp } = useWords(formWords);
  return <SeedField label={fields.commitment} help={commitmentHelp} {...bindOwn(form, "commitment")} />;
}

export function SeedPairFields({ form }: { form: Form }): ReactNode {
  const { fields, serverHelp } = useWords(formWords);
  return (
    <>
      <SeedField label={fields.server} help={serverHelp} {...bindOwn(form, "server")} />
      <SeedField label={fields.client} {...bind(form, "client")} />
    </>
  );
}

interface OptionFieldProps {
  form: Form;
  name: string;
  label: string;
  spec: Omit<OptionSpec, "default">;
  preset: string | undefined;
}

export function OptionField({ form, name, label, spec, preset }: OptionFieldProps): ReactNode {
  const format = useGameFormat();
  const field = { label, ...bind(form, name, preset) };
  if (spec.bounds && spec.values.length > LONGEST_LIST) return <TextField {...field} inputMode="numeric" />;
  const choices = spec.values.map(
    (value) =>
      [String(value), typeof value === "number" ? String(value) : capitalise(format.term(value))] as const,
  );
  const chosen = new Form(form.params).read(name, (_, text) => readOption(name, spec, text), preset);
  return <SelectField {...field} value={String(chosen ?? field.value)} choices={choices} />;
}

export function OptionFields({ form, game }: { form: Form; game: AnyGame }): ReactNode {
  const { fields } = useGameFormat();
  const options = optionEntries(game.options);
  if (options.length === 0) return null;
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-3">
      {options.map(([name, spec]) => (
        <OptionField
          key={name}
          {...{ form, name, spec }}
          preset={form.params.confirm === undefined ? String(spec.default) : undefined}
          label={fields[name] ?? name}
        />
      ))}
    </div>
  );
}
