import type { Reason } from "../../engine/audit/check.ts";
import { type Check, isDoubt } from "../../engine/audit/check.ts";
import type { Cost } from "../../engine/audit/figures/cost.ts";
import type { Dollars } from "../../engine/audit/figures/dollars.ts";
import type { BetRow } from "../../engine/audit/figures/rows.ts";
import type { Kind } from "../../engine/audit/reading/read-record.ts";
import { GAME_IDS } from "../../engine/games/registry.ts";
import { sum } from "../../engine/lists.ts";
import type { RecordDoubt } from "../../engine/model/doubts.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { formatOfGame, wordsOfGame } from "../../i18n/games/all-game-words.ts";
import { GAME_NAMES, isGameId } from "../../i18n/games/game-names.ts";
import { checkWords } from "../../i18n/messages/audit-check-words.ts";
import { doubtWords } from "../../i18n/messages/doubt-words.ts";

export type NamedCost = Cost & { readonly name: string; readonly cost: number };

type Words = typeof checkWords.es;

export function nameOfKind(kind: Kind, { kinds }: Words): string {
  return kind === "other-studio" || kind === "sports" || kind === "unknown-game"
    ? kinds[kind]
    : GAME_NAMES[kind].name;
}

export function nameOfBet({ title, game }: BetRow, language: Language): string {
  return title ?? nameOfKind(game, checkWords[language]);
}

export function verdictOfCheck(check: Check): keyof Words["verdicts"] {
  return isDoubt(check) ? "doubt" : check.verdict;
}

/** A record's two checks as one verdict. A payout that follows the rules says little until the outcome is checked. */
export function verdictOfRecord({ outcome, payout }: BetRow): keyof Words["verdicts"] {
  const verdicts = [verdictOfCheck(outcome), verdictOfCheck(payout)];
  return (["mismatch", "doubt", "unchecked"] as const).find((each) => verdicts.includes(each)) ?? "match";
}

/** Why a check was not made, or is in doubt. A report counts reasons across games, so every game's words are searched. */
export function reasonInWords(reason: Reason, language: Language): string {
  const obstacles: Partial<Record<Reason, string>> = checkWords[language].obstacles;
  if (obstacles[reason]) return obstacles[reason];
  const catalogues = [doubtWords[language], ...GAME_IDS.map((id) => wordsOfGame(id)[language].doubts)];
  const code = reason as RecordDoubt;
  return catalogues.find((doubts) => doubts?.[code])?.[code]?.reason ?? reason;
}

/** A kind of decision in its game's words: what was done, and what was best. */
export function decisionInWords(
  game: Kind,
  kind: string,
  language: Language,
): { made: string; best: string } {
  const wording = isGameId(game) ? wordsOfGame(game)[language].decisions : undefined;
  const [ids, format] = [kind.split(" "), formatOfGame(game, language)];
  return { made: wording?.made(ids, format) ?? kind, best: wording?.best(ids, format) ?? "" };
}

/** The operator's games and other studios' titles in one list, by what each takes on average: its edge and its mistakes. */
export function costsByGame({ games, titles, mistakes }: Dollars, language: Language): NamedCost[] {
  const words = checkWords[language];
  const mistakesAt = (game: Kind): number =>
    sum(mistakes.kinds.map((kind) => (kind.game === game ? kind.cost : 0)));
  return [
    ...games
      .filter(({ key }) => key !== "other-studio")
      .map((row) => ({ ...row, name: nameOfKind(row.key, words), cost: mistakesAt(row.key) - row.edge })),
    ...titles.map((row) => ({ ...row, name: row.key || words.kinds["other-studio"], cost: -row.edge })),
  ].sort((a, b) => b.cost - a.cost);
}
