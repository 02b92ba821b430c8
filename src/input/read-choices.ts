import { checkChoice } from "../engine/model/check-choices.ts";
import type { ChoiceSpec, ChoiceValue } from "../engine/model/choices.ts";
import { choiceEntries, isAsked } from "../engine/model/choices.ts";
import type { Form } from "./form.ts";
import { readChoice } from "./read-choice.ts";
import { writeChoice } from "./write-choice.ts";

export interface TypedChoices {
  /** Whatever is valid so far. */
  readonly entered: Readonly<Record<string, ChoiceValue>>;
  /** Present once the whole play is there, and within its limits. */
  readonly complete: object | undefined;
}

/** What a form shows for a choice that the link leaves out. */
export function presetOf(spec: ChoiceSpec): string | undefined {
  return writeChoice(
    ("preset" in spec ? spec.preset : undefined) ?? ("default" in spec ? spec.default : undefined),
  );
}

/** Give it a form of its own: a play is optional, so its refusals must not hold back the draw. */
export function readChoices(form: Form, specs: object): TypedChoices {
  const entered: Record<string, ChoiceValue> = {};
  for (const [name, spec] of choiceEntries(specs)) {
    if (!isAsked(spec, entered)) continue;
    const text = form.params[name] ?? presetOf(spec);
    form.read(name, () => {
      if (text !== undefined) entered[name] = readChoice(name, spec, text);
      checkChoice(name, spec, entered[name]);
    });
  }
  return { entered, complete: form.complete ? entered : undefined };
}
