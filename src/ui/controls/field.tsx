import { type ComponentProps, type ReactNode, useId } from "react";
import type { InputError } from "../../engine/errors.ts";
import { describeError } from "../../i18n/describe-error.ts";
import { useGameFormat, useLanguage, useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/form-words.ts";

export interface FieldProps {
  label: string;
  help?: string | undefined;
  error?: InputError | string | undefined;
}

interface ControlProps {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

export function useErrorWords(): (error: InputError) => string {
  const language = useLanguage();
  const format = useGameFormat();
  return (error) => describeError(error, language, format);
}

export function ErrorMessage({ error }: { error: InputError | string }): ReactNode {
  const wordError = useErrorWords();
  return (
    <p role="alert" className="mt-1 text-sm font-medium text-bad wrap-anywhere">
      {typeof error === "string" ? error : wordError(error)}
    </p>
  );
}

export function Field({
  label,
  help,
  error,
  children,
}: FieldProps & { children(control: ControlProps): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1 block text-sm font-medium">
        {label}
      </label>
      {children({ id, "aria-invalid": error !== undefined, "aria-describedby": `${id}-notes` })}
      <div id={`${id}-notes`}>
        {error ? <ErrorMessage error={error} /> : help && <p className="mt-1 text-xs text-muted">{help}</p>}
      </div>
    </div>
  );
}

/** Phones must not "correct" a seed, and spell checkers may send what is typed to a server. */
export const VERBATIM = {
  autoComplete: "off",
  autoCapitalize: "none",
  autoCorrect: "off",
  spellCheck: false,
} as const;

interface TextProps extends FieldProps {
  value: string;
  onText(text: string): void;
}

export function TextField({
  label,
  help,
  error,
  onText,
  after,
  ...input
}: TextProps & { after?: ReactNode } & ComponentProps<"input">): ReactNode {
  return (
    <Field {...{ label, help, error }}>
      {(control) => (
        <div className="flex gap-2">
          <input
            className="input"
            {...VERBATIM}
            {...control}
            {...input}
            onChange={(event) => onText(event.target.value)}
          />
          {after}
        </div>
      )}
    </Field>
  );
}

/** A text area, so that all 64 characters can be read on a phone and a pasted line break is not lost. */
export function SeedField({
  label,
  help,
  error,
  onText,
  ...area
}: TextProps & ComponentProps<"textarea">): ReactNode {
  return (
    <Field {...{ label, help, error }}>
      {(control) => (
        <textarea
          className="input field-sizing-content max-h-40 resize-none font-mono break-all"
          rows={area.value.length > 26 ? 3 : 1}
          {...VERBATIM}
          {...control}
          {...area}
          onChange={(event) => onText(event.target.value)}
          onKeyDown={(event) => {
            if (event.key === "Enter") event.preventDefault();
          }}
        />
      )}
    </Field>
  );
}

export function SelectField({
  name,
  value,
  onText,
  choices,
  ...field
}: TextProps & { name: string; choices: readonly (readonly [value: string, text: string])[] }): ReactNode {
  const words = useWords(formWords);
  return (
    <Field {...field}>
      {(control) => (
        <select
          className="input"
          name={name}
          autoComplete="off"
          {...control}
          value={value}
          onChange={(event) => onText(event.target.value)}
        >
          {!choices.some(([choice]) => choice === value) && (
            <option value={value}>{value || words.choose}</option>
          )}
          {choices.map(([choice, text]) => (
            <option key={choice} value={choice}>
              {" "}
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export const inputOf = (field: string): HTMLInputElement | HTMLTextAreaElement | null =>
  document.querySelector(`[name="${field}"]`);
