import { type Check, isDoubt } from "../../engine/audit/check.ts";
import type { Kind } from "../../engine/audit/read-record.ts";
import type { checkWords } from "../../i18n/messages/audit-checks.ts";
import { GAME_NAMES } from "../../i18n/messages/game-names.ts";

type Words = typeof checkWords.es;

export function nameOfKind(kind: Kind, { kinds }: Words): string {
  return kind === "other-studio" || kind === "sports" || kind === "unknown-game"
    ? kinds[kind]
    : GAME_NAMES[kind].name;
}

export function standingOf(check: Check): keyof Words["verdicts"] {
  return isDoubt(check) ? "doubt" : check.verdict;
}
