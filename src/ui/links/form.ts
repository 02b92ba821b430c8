import { InputError } from "../../engine/errors.ts";
import type { AnyGame } from "../../engine/games/registry.ts";
import { checkOption, type OptionSpec, type OptionValue, optionEntries } from "../../engine/model/options.ts";
import { readWhole } from "../../i18n/read-number.ts";
import type { Params } from "./route.ts";

/** Reads a form's fields one by one, keeping every refusal, so that each can stand beside its field. */
export class Form {
  readonly params: Params;
  readonly #refusals = new Map<string, InputError>();

  constructor(params: Params) {
    this.params = params;
  }

  /** What `parse` makes of the field's text, or undefined if it refuses. */
  read<T>(field: string, parse: (field: string, text: string) => T, preset = ""): T | undefined {
    try {
      return parse(field, this.params[field] ?? preset);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#refusals.set(error.field, error);
      return undefined;
    }
  }

  /** Like `read`, but a blank field is no refusal. */
  readOptional<T>(field: string, parse: (field: string, text: string) => T): T | undefined {
    return this.params[field]?.trim() ? this.read(field, parse) : undefined;
  }

  readOption<T extends OptionValue>(field: string, spec: OptionSpec<T>): T | undefined {
    return this.read(field, (_, text) => parseOption(field, spec, text), String(spec.default));
  }

  readOptions(game: AnyGame): object {
    return Object.fromEntries(
      optionEntries(game.options).map(([name, spec]) => [name, this.readOption(name, spec)]),
    );
  }

  refusal(field: string): InputError | undefined {
    return this.#refusals.get(field);
  }

  /** The refusal, unless the field is merely blank: that is a prompt, and is listed in `missing`. */
  error(field: string): InputError | undefined {
    const refusal = this.refusal(field);
    return refusal?.code === "missing" ? undefined : refusal;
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

function parseOption<T extends OptionValue>(field: string, spec: OptionSpec<T>, text: string): T {
  if (text.trim() === "") throw new InputError(field, "missing");
  const named = spec.values.find((value) => String(value).toLowerCase() === text.trim().toLowerCase());
  return named ?? checkOption(field, spec, spec.bounds ? readWhole(field, text) : text);
}
