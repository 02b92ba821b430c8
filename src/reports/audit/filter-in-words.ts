import type { BetQuery } from "../../engine/audit/figures/query.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { checkWords } from "../../i18n/messages/audit-check-words.ts";
import { auditWords } from "../../i18n/messages/audit-words.ts";
import { nonEmpty } from "../statement.ts";
import { nameOfKind } from "./naming.ts";

/** What a report is narrowed to, so that a part never passes for the whole. Empty if it is not narrowed. */
export function filterInWords({ game, from, to }: BetQuery, language: Language): string {
  const { filter: words } = auditWords[language];
  const day = (text: string): string => FORMATS[language].day(Date.parse(text));
  const days =
    from && from === to ? [day(from)] : nonEmpty(from && words.since(day(from)), to && words.until(day(to)));
  const parts = nonEmpty(game && nameOfKind(game, checkWords[language]), ...days);
  return parts.length > 0 ? words.only(parts.join(" · ")) : "";
}
