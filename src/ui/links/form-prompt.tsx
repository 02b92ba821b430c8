import type { ReactNode } from "react";
import { useFormat, useWords } from "../../i18n/language.ts";
import { formWords } from "../../i18n/messages/form-words.ts";
import type { Form } from "../../input/form.ts";
import { Notice } from "../controls/notice.tsx";

/** Stands where the result will be, and says what it is waiting for, once the player has begun. */
export function FormPrompt({
  form,
  names,
}: {
  form: Form;
  names: Partial<Record<string, string>>;
}): ReactNode {
  const words = useWords(formWords);
  const format = useFormat();
  const hasBegun = Object.entries(form.params).some(([name, text]) => name !== "lang" && text !== undefined);
  if (form.complete || !hasBegun) return null;
  const missing = form.missing.map((field) =>
    (names[field] ?? field).replace(/^.(?=\p{Ll})/u, (initial) => initial.toLowerCase()),
  );
  return (
    <Notice tone="info">{form.hasErrors ? words.fixErrors : words.stillNeeded(format.list(missing))}</Notice>
  );
}
