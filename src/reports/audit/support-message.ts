import type { BetRow } from "../../engine/audit/figures/rows.ts";
import type { Kind } from "../../engine/audit/reading/read-record.ts";
import type { AuditReport } from "../../engine/audit/report/report.ts";
import { findGame } from "../../engine/games/registry.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import { checkWords } from "../../i18n/messages/audit-check-words.ts";
import { supportWords } from "../../i18n/messages/audit-support-words.ts";
import { nonEmpty } from "../statement.ts";
import { atStake, factsOf, handsOf, isFinding, isPaidOnAnother, playOf, seedsOf } from "./finding-facts.ts";
import { missingSeeds } from "./missing-seeds.ts";
import { nameOfBet, reasonInWords, verdictOfCheck } from "./naming.ts";
import { owedInWords } from "./sections/verdict.ts";
import { verifierLink, writeShown } from "./verifier-link.ts";

export const FINDINGS_IN_MESSAGE = 10;
const HASHES_IN_MESSAGE = 10;

/** One bet as support needs it, and as the terminal lists it: in UTC, and a finding with its seeds and its link. */
export function betLines(row: BetRow, language: Language, address?: string): string[] {
  const words = checkWords[language];
  const format = formatOfGame(row.game, language);
  function checkLine(part: "outcome" | "payout"): string {
    const check = row[part];
    if (part === "payout" && isPaidOnAnother(row)) return `${words.payout}: ${words.paidOnAnother}.`;
    return nonEmpty(
      `${words[part]}: ${words.verdicts[verdictOfCheck(check)]}.`,
      "reason" in check && `${reasonInWords(check.reason, language)}.`,
      "recorded" in check &&
        supportWords[language].dispute(
          writeShown(check.recorded, format, check.unit),
          writeShown(check.expected, format, check.unit),
        ),
    ).join(" ");
  }
  const evidence = (): string[] =>
    nonEmpty(
      row.sameNonce && `${words.columns.sameNonce} ${row.sameNonce}.`,
      atStake(row, language),
      ...seedsOf(row, language).map((seed) => seed.join(": ")),
      row.settings && address !== undefined && address + verifierLink(row),
    );
  return nonEmpty(
    `${row.iid ?? row.id} · ${nameOfBet(row, language)} · ${factsOf(row, language)}`,
    ...[playOf(row, language), handsOf(row, language), checkLine("outcome"), checkLine("payout")],
    ...(isFinding(row) ? evidence() : []),
  );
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
    ...findings.map((row, index) => `${index + 1}. ${betLines(row, language, address).join("\n   ")}`),
    more(report.findings - findings.length, words.moreFindings),
    ...owedInWords(report.owed, language),
    missing.length > 0 && [words.seeds, ...missing.slice(0, HASHES_IN_MESSAGE)].join("\n"),
    more(missing.length - HASHES_IN_MESSAGE, words.moreSeeds),
    has((game) => findGame(game)?.round) && words.rounds,
    has((game) => game === "other-studio") && words.studios,
  ].filter(Boolean);
  return requests.length > 0 ? [words.greeting, ...requests, words.farewell].join("\n\n") : "";
}
