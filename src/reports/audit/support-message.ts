import type { BetRow } from "../../engine/audit/figures/rows.ts";
import type { Kind } from "../../engine/audit/reading/read-record.ts";
import type { AuditReport } from "../../engine/audit/report/report.ts";
import { findGame } from "../../engine/games/registry.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import { checkWords } from "../../i18n/messages/audit-check-words.ts";
import { supportWords } from "../../i18n/messages/audit-support-words.ts";
import { atStake, handsOf, playOf, seedsOf } from "./finding-facts.ts";
import { missingSeeds } from "./missing-seeds.ts";
import { nameOfBet } from "./naming.ts";
import { owedInWords } from "./verdicts-in-words.ts";
import { verifierLink, writeShown } from "./verifier-link.ts";

export const FINDINGS_IN_MESSAGE = 10;
const HASHES_IN_MESSAGE = 10;

/** One finding as support needs it: in UTC, with its seeds. */
export function findingLines(row: BetRow, language: Language, address: string): string[] {
  const words = checkWords[language];
  const format = formatOfGame(row.game, language);
  const disputes = (["outcome", "payout"] as const).flatMap((part) => {
    const check = row[part];
    if (check.verdict !== "mismatch") return [];
    const [recorded, expected] = [check.recorded, check.expected].map((value) =>
      writeShown(value, format, check.unit),
    );
    return `${words[part]}: ${supportWords[language].dispute(recorded ?? "", expected ?? "")}`;
  });
  return [
    [
      row.iid ?? row.id,
      nameOfBet(row, language),
      row.time && format.moment(row.time),
      row.nonce !== undefined && `nonce ${row.nonce}`,
    ]
      .filter(Boolean)
      .join(" · "),
    playOf(row, language),
    handsOf(row, language),
    ...disputes,
    row.versions ? `${words.obstacles.conflict}.` : "",
    row.sameNonce ? `${words.columns.sameNonce} ${row.sameNonce}.` : "",
    atStake(row, language),
    ...seedsOf(row, language).map((seed) => seed.join(": ")),
    row.settings ? address + verifierLink(row, language) : "",
  ].filter(Boolean);
}

/** It asks for what this report lacks, and accuses nobody. Empty if there is nothing to ask. */
export function supportMessage(
  report: AuditReport,
  findings: readonly BetRow[],
  language: Language,
  address: string,
): string {
  const words = supportWords[language];
  const more = (count: number, wording: (count: string) => string): string =>
    count > 0 ? wording(FORMATS[language].number(count)) : "";
  const missing = missingSeeds(report.pairs).map(({ hash }) => hash);
  const has = (wanted: (game: Kind) => unknown): boolean => report.games.some(({ game }) => wanted(game));
  const requests = [
    findings.length > 0 && words.findings,
    ...findings.map((row, index) => `${index + 1}. ${findingLines(row, language, address).join("\n   ")}`),
    more(report.findings - findings.length, words.moreFindings),
    ...owedInWords(report.owed, language),
    missing.length > 0 && [words.seeds, ...missing.slice(0, HASHES_IN_MESSAGE)].join("\n"),
    more(missing.length - HASHES_IN_MESSAGE, words.moreSeeds),
    has((game) => findGame(game)?.round) && words.rounds,
    has((game) => game === "other-studio") && words.studios,
  ].filter(Boolean);
  return requests.length > 0 ? [words.greeting, ...requests, words.farewell].join("\n\n") : "";
}
