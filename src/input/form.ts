import { attempt, InputError } from "../engine/errors.ts";
import type { AnyGame } from "../engine/games/registry.ts";
import { optionEntries } from "../engine/model/options.ts";
import { readOption } from "./read-choice.ts";
import type { Params } from "./route.ts";

export function isIncomplete({ code }: InputError): boolean {
  return code === "missing" || code === "too-few-items";
}

/** Reads a form's fields one by one, keeping every refusal, so that each can stand beside its field. */
export class Form {
  readonly params: Params;
  readonly #refusals = new Map<string, InputError>();

  constructor(params: Params) {
    this.params = params;
  }

  /** What `parse` makes of the field's text, or undefined if it refuses. */
  read<T>(field: string, parse: (field: string, text: string) => T, preset = ""): T | undefined {
    return this.check(() => parse(field, this.params[field] ?? preset));
  }

  /** What `work` gives, or undefined if it refuses one of the fields. */
  check<T>(work: () => T): T | undefined {
    const result = attempt(work);
    if (!(result instanceof InputError)) return result;
    this.#refusals.set(result.field, result);
    return undefined;
  }

  /** Like `read`, but a blank field is no refusal. */
  readOptional<T>(field: string, parse: (field: string, text: string) => T): T | undefined {
    return this.params[field]?.trim() ? this.read(field, parse) : undefined;
  }

  readOptions(game: AnyGame): object {
    return Object.fromEntries(
      optionEntries(game.options).map(([name, spec]) => [
        name,
        this.read(name, (_, text) => readOption(name, spec, text), String(spec.default)),
      ]),
    );
  }

  refusal(field: string): InputError | undefined {
    return this.#refusals.get(field);
  }

  /** The refusal, unless the field is merely blank or unfinished: that is a prompt, and is listed in `missing`. */
  error(field: string): InputError | undefined {
    const refusal = this.refusal(field);
    return refusal && !isIncomplete(refusal) ? refusal : undefined;
  }

  /** An error, if there is one, before a field that is merely blank. */
  get firstRefusal(): InputError | undefined {
    const refusals = [...this.#refusals.values()];
    return refusals.find((refusal) => !isIncomplete(refusal)) ?? refusals[0];
  }

  get missing(): string[] {
    return [...this.#refusals.keys()].filter((field) => !this.error(field));
  }

  get complete(): boolean {
    return this.#refusals.size === 0;
  }

  get hasErrors(): boolean {
    return this.#refusals.size > this.missing.length;
  }
}
