import type { Check, Disagreement, Shown } from "../../engine/audit/check.ts";
import type { BetRow } from "../../engine/audit/figures/rows.ts";
import { hashSeed } from "../../engine/fairness/commitment.ts";
import { inert } from "../../engine/inert.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import type { GameFormat } from "../../i18n/games/game-format.ts";
import { plainFormatsWith } from "../../i18n/games/game-format.ts";
import { fragmentOf, queryOf } from "../../input/fragment.ts";
import { linkToBet, type Route } from "../../input/route.ts";
import { writeStake } from "../../input/write-choice.ts";
import { standingOfRecord } from "./naming.ts";

export function writeShown(value: Shown, format: GameFormat, unit?: Disagreement["unit"]): string {
  if (typeof value === "string") return inert(value).split(" ").map(format.term).join(" ");
  return unit === "multiplier" ? `${format.number(value, 6)}×` : format.number(value, 10);
}

/** Opens a bet with its options, its play and its stake, and with whatever the file disputes. */
function verifierRoute(row: BetRow, language: Language): Route {
  const format = formatOfGame(row.game, language, plainFormatsWith);
  const disputed = (check: Check): string | undefined =>
    "recorded" in check ? writeShown(check.recorded, format, check.unit) : undefined;
  const [archivedOutcome, archivedPayout] = [disputed(row.outcome), disputed(row.payout)];
  return linkToBet(row.game, row, {
    commitment: row.serverSeedHash,
    ...row.settings,
    stake: row.stake && !(row.choices && "chips" in row.choices) ? writeStake(row.stake) : undefined,
    archivedNonce: (archivedOutcome ?? archivedPayout) && row.nonce,
    archivedDoubt: standingOfRecord(row) === "doubt" ? 1 : undefined,
    archivedOutcome,
    archivedPayout,
  });
}

/** A short digest of a bet and its play, so that what a link says of them lapses once either is edited. */
export function digestOfBet({ game, params }: Route): string {
  const { lang, stake, archivedMatch, ...bet } = params;
  return hashSeed(`${game} ${queryOf(bet)}`).slice(0, 8);
}

/** For the page's own list, whose link also says that a verified bet is one. */
export function listedRoute(row: BetRow, language: Language): Route {
  const route = verifierRoute(row, language);
  return standingOfRecord(row) === "match"
    ? { ...route, params: { ...route.params, archivedMatch: digestOfBet(route) } }
    : route;
}

/** For exports, in the form that the site and the offline copy both open. */
export function verifierLink(row: BetRow, language: Language): string {
  return fragmentOf(verifierRoute(row, language));
}
