import { createContext, use } from "react";
import { create } from "zustand";
import type { Bilingual, Language } from "./bilingual.ts";
import { FORMATS, type Format } from "./format.ts";
import type { GameFormat } from "./games/game-format.ts";
import { formatsWith } from "./games/game-format.ts";
import type { GameWords } from "./games/game-words.ts";

/** index.html writes it too, for a choice made before this script has come. */
const STORAGE_KEY = "cotejo.language";

interface LanguageState {
  readonly language: Language;
  /** Who had the last word: nobody yet, an earlier visit, a link, or the player on this page. */
  readonly setBy: "default" | "memory" | "link" | "player";
}

export const useLanguageState = create<LanguageState>(() => ({ language: "es", setBy: "default" }));

export function asLanguage(text: string | null | undefined): Language | undefined {
  return text === "es" || text === "en" ? text : undefined;
}

/** As the `player`'s word, the remembered language stands even against the address. */
export function recallLanguage(setBy: "memory" | "player"): void {
  try {
    const language = asLanguage(localStorage.getItem(STORAGE_KEY));
    if (language) useLanguageState.setState({ language, setBy });
  } catch {
    // With storage blocked, there is nothing to recall.
  }
}

/** A link's language, which gives way to one that the player has chosen since the page opened. */
export function suggestLanguage(language: Language): void {
  if (useLanguageState.getState().setBy !== "player") useLanguageState.setState({ language, setBy: "link" });
}

export function chooseLanguage(language: Language): void {
  useLanguageState.setState({ language, setBy: "player" });
  try {
    localStorage.setItem(STORAGE_KEY, language);
  } catch {
    // With storage blocked, the choice lasts until the page is closed.
  }
}

export function currentLanguage(): Language {
  return useLanguageState.getState().language;
}

export function useLanguage(): Language {
  return useLanguageState((state) => state.language);
}

export function useWords<Words>(messages: Bilingual<Words>): Words {
  return messages[useLanguage()];
}

export function useFormat(): Format {
  return useWords(FORMATS);
}

/** The words of the game that a page is showing. */
export const GameWordsContext = createContext<GameWords | undefined>(undefined);

export function useGameFormat(): GameFormat {
  return useWords(formatsWith(use(GameWordsContext)));
}
