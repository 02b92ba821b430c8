import type { Check, Disagreement, Shown } from "../../engine/audit/check.ts";
import type { BetRow } from "../../engine/audit/rows.ts";
import type { Format } from "../../i18n/format.ts";
import { writeStake } from "../../i18n/read-choice.ts";
import { fragmentOf, linkToBet, type Route } from "../../input/fragment.ts";

export function writeShown(value: Shown, format: Format, unit?: Disagreement["unit"]): string {
  if (typeof value === "string") return value.split(" ").map(format.term).join(" ");
  return unit === "multiplier" ? `${format.number(value, 6)}×` : format.number(value, 10);
}

/** Opens a bet with its options, its play and its stake, and with whatever the file disputes. */
export function verifierRoute(row: BetRow, format: Format): Route {
  const disputed = (check: Check): string | undefined =>
    "recorded" in check ? writeShown(check.recorded, format, check.unit) : undefined;
  const [archivedOutcome, archivedPayout] = [disputed(row.outcome), disputed(row.payout)];
  return linkToBet(row.game, row, {
    commitment: row.serverSeedHash,
    ...row.settings,
    stake: row.stake && !(row.choices && "chips" in row.choices) ? writeStake(row.stake) : undefined,
    archivedNonce: (archivedOutcome ?? archivedPayout) && row.nonce,
    archivedOutcome,
    archivedPayout,
  });
}

/** For exports, in the form that the site and the offline copy both open. */
export function verifierLink(row: BetRow, format: Format): string {
  return fragmentOf(verifierRoute(row, format));
}
