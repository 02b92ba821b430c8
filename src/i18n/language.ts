import { create } from "zustand";
import type { Bilingual, Language } from "./bilingual.ts";
import { FORMATS, type Format } from "./format.ts";

const STORAGE_KEY = "cotejo.language";

export function asLanguage(text: string | null | undefined): Language | undefined {
  return text === "es" || text === "en" ? text : undefined;
}

function rememberedLanguage(): Language | undefined {
  try {
    return asLanguage(localStorage.getItem(STORAGE_KEY));
  } catch {
    return undefined;
  }
}

export const useLanguage = create<Language>(() => rememberedLanguage() ?? "es");

let isChosenByHand = false;

/** A link's language, which gives way to one that the player has chosen since the page opened. */
export function suggestLanguage(language: Language): void {
  if (!isChosenByHand) useLanguage.setState(language);
}

export function chooseLanguage(language: Language): void {
  isChosenByHand = true;
  useLanguage.setState(language);
  try {
    localStorage.setItem(STORAGE_KEY, language);
  } catch {
    // With storage blocked, the choice lasts until the page is closed.
  }
}

export function useWords<Words>(messages: Bilingual<Words>): Words {
  return messages[useLanguage()];
}

export function useFormat(): Format {
  return useWords(FORMATS);
}
