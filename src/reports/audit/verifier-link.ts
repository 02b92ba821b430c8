import type { Disagreement, Shown } from "../../engine/audit/check.ts";
import type { BetRow } from "../../engine/audit/figures/rows.ts";
import { inert } from "../../engine/inert.ts";
import type { GameFormat } from "../../i18n/games/game-format.ts";
import { fragmentOf } from "../../input/fragment.ts";
import { linkToBet, type Route } from "../../input/route.ts";
import { writeStake } from "../../input/write-choice.ts";

export function writeShown(value: Shown, format: GameFormat, unit?: Disagreement["unit"]): string {
  if (typeof value === "string") return inert(value).split(" ").map(format.term).join(" ");
  return unit === "multiplier" ? `${format.number(value, 6)}×` : format.number(value, 10);
}

/** Opens a bet with its options, its play, its stake and its record, which the verifier checks for itself. */
export function verifierRoute(row: BetRow): Route {
  return linkToBet(row.game, row, {
    commitment: row.serverSeedHash,
    ...row.settings,
    stake: row.stake && !(row.choices && "chips" in row.choices) ? writeStake(row.stake) : undefined,
    record: row.record && JSON.stringify(row.record),
  });
}

/** For exports, in the form that the site and the offline copy both open. */
export const verifierLink = (row: BetRow): string => fragmentOf(verifierRoute(row));
