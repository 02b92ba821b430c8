/** What a figure covers, in games and shares of money. */
import { type Area, isPartial, type Scope } from "../../engine/audit/figures/scope.ts";
import { GAME_NAMES, isGameId } from "../../i18n/games/game-names.ts";
import { scopeWords } from "../../i18n/messages/audit-scope-words.ts";
import type { Headline, Subject } from "./document.ts";

const MOST_GAMES_NAMED = 3;

/** Slots, tables and sports are always named, since they are most of what cannot be checked. */
export function areasInWords(
  areas: readonly Area[],
  { language, format }: Subject,
  inPart: readonly Area[] = [],
): string {
  const words = scopeWords[language];
  const own = areas.filter(isGameId);
  const unnamed = own.length > MOST_GAMES_NAMED ? own.slice(MOST_GAMES_NAMED - 1) : [];
  const names = areas
    .filter((area) => !unnamed.some((game) => game === area))
    .map((area) => {
      const name = isGameId(area) ? GAME_NAMES[area].name : words.areas[area];
      return inPart.includes(area) ? words.partOf(name) : name;
    });
  return format.list(unnamed.length > 0 ? [...names, words.moreGames(unnamed.length)] : names);
}

/** A part is never rounded to all, or to nothing. */
function withShare(areas: string, share: number | undefined, { language, format }: Subject): string {
  if (share === undefined || share === 0 || share === 1) return areas;
  const sign = share > 0.995 ? "> " : share < 0.005 ? "< " : "";
  return scopeWords[language].withShare(
    areas,
    sign + format.percent(Math.min(0.99, Math.max(0.01, share)), 0),
  );
}

export const coveredGames = ({ covered }: Scope, subject: Subject): string => areasInWords(covered, subject);

export const coveredWithShare = (scope: Scope, subject: Subject): string =>
  withShare(coveredGames(scope, subject), scope.share, subject);

export const restWithShare = ({ covered, rest, share }: Scope, subject: Subject): string =>
  withShare(areasInWords(rest, subject, covered), share === undefined ? share : 1 - share, subject);

function gapOf({ unreadFiles, lacksDays }: Scope): "read" | "brought" | undefined {
  if (unreadFiles.length > 0) return "read";
  return lacksDays ? "brought" : undefined;
}

/** Such as "in what could be read". Undefined if nothing is known to be missing. */
export function within(scope: Scope, { language }: Subject): string | undefined {
  const gap = gapOf(scope);
  return gap && scopeWords[language].within[gap];
}

export function headed(heading: string, scope: Scope, { language }: Subject): string {
  const gap = gapOf(scope);
  return gap ? `${heading} (${scopeWords[language].lacking[gap]})` : heading;
}

/** The only way to answer a question about bets, so that no answer can leave out what is missing. */
export function answer(
  question: string,
  scope: Scope,
  subject: Subject,
  said: Pick<Headline, "title" | "lines" | "tone" | "link">,
): Headline {
  return {
    kind: "headline",
    question: headed(question, scope, subject),
    isPartial: isPartial(scope),
    ...said,
  };
}
