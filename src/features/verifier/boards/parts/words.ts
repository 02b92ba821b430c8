import type { Format } from "../../../../i18n/format.ts";
import { useFormat, useWords } from "../../../../i18n/language.ts";
import { boardWords } from "../../../../i18n/messages/boards.ts";

/** Nearly every board needs both. */
export function useBoardWords(): [words: typeof boardWords.es, format: Format] {
  return [useWords(boardWords), useFormat()];
}
