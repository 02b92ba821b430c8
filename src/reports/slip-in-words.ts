import type { Slip } from "../engine/fairness/slips.ts";
import type { Language } from "../i18n/bilingual.ts";
import { commitmentWords } from "../i18n/messages/commitment-words.ts";
import { formWords } from "../i18n/messages/form-words.ts";

export function titleOfSlip({ kind, fields }: Slip, language: Language): string {
  return commitmentWords[language].slips[kind](
    fields.map((field) => formWords[language].fields[field]).join(" ↔ "),
  );
}
