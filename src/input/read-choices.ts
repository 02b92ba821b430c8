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

/** A play for many bets, as a replay or a plan has. */
export interface RepeatedPlay extends TypedChoices {
  readonly form: Form;
  readonly options: object;
  readonly specs: object;
}

/** What a form shows for a choice that the link leaves out. */
export function presetOf(spec: ChoiceSpec): string | undefined {
  return writeChoice(
    ("preset" in spec ? spec.preset : undefined) ?? ("default" in spec ? spec.default : undefined),
  );
}

/** The choices that are typed or picked from a list. The rest are entered on the game's board. */
export function isTyped(spec: ChoiceSpec): boolean {
  return spec.kind === "figure" || (spec.kind === "one" && presetOf(spec) !== undefined);
}

export function takesTouches(specs: object): boolean {
  return choiceEntries(specs).some(([, spec]) => !isTyped(spec));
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
