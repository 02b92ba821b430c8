import type { Language } from "../i18n/bilingual.ts";

/** One for each language, so that the home screen's icon opens in the language that it was added in. */
export const MANIFEST_FILES: Record<Language, string> = {
  es: "manifest.webmanifest",
  en: "manifest-en.webmanifest",
};
