import type { ChoiceName, OptionName } from "../engine/games/registry.ts";
import type { Language } from "./bilingual.ts";
import type { Format } from "./format.ts";
import { FORMATS } from "./format.ts";
import { formWords } from "./messages/forms.ts";

function describeValue(value: unknown, format: Format): string {
  if (typeof value === "number") return format.number(value, 8);
  if (Array.isArray(value)) return value.map(format.term).join(", ") || "–";
  if (typeof value !== "object" || value === null) return format.term(String(value));
  return Object.entries(value)
    .map(([name, amount]) => `${format.term(name)} (${format.number(amount, 8)})`)
    .join(", ");
}

/** A bet's options or choices in words, each under its field's name. */
export function describeSettings(settings: object | undefined, language: Language): string {
  const { fields } = formWords[language];
  return Object.entries(settings ?? {})
    .map(
      ([name, value]) =>
        `${fields[name as OptionName | ChoiceName]}: ${describeValue(value, FORMATS[language])}`,
    )
    .join(" · ");
}
