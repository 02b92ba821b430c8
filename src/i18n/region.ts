/** Where the reader is, as far as their browser says. It decides how figures are written, and which help line comes first. */
import type { Language } from "./bilingual.ts";

const host = globalThis as { location?: unknown; navigator?: { language?: string } };

/** Such as "es-MX", in a page or its workers. Node has no `location`: what a command prints is the same on every machine. */
export const BROWSER_LOCALE: string | undefined = host.location ? host.navigator?.language : undefined;

/** "MX" of "es-MX", and "419", Latin America, of "es-419". */
export function regionOf(locale: string | undefined): string | undefined {
  return /^[a-z]{2,3}(?:-[a-z]{4})?-([a-z]{2}|\d{3})\b/i.exec(locale ?? "")?.[1]?.toUpperCase();
}

export function speaks(locale: string | undefined, language: Language): boolean {
  return locale?.toLowerCase().split("-")[0] === language;
}
