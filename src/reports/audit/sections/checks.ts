/** What the answer on cheating rests on, in counts of bets. */
import type { PairReport } from "../../../engine/audit/report/report.ts";
import { inert } from "../../../engine/inert.ts";
import { sum } from "../../../engine/lists.ts";
import { cheatedWords } from "../../../i18n/messages/audit-cheated-words.ts";
import { checkWords } from "../../../i18n/messages/audit-check-words.ts";
import { auditWords } from "../../../i18n/messages/audit-words.ts";
import { formWords } from "../../../i18n/messages/form-words.ts";
import {
  type Block,
  type MaybeBlock,
  type MaybeSection,
  note,
  present,
  type Subject,
  section,
  table,
  text,
} from "../document.ts";
import { nameOfKind, reasonInWords } from "../naming.ts";
import { isSuspect } from "../standing.ts";
import { suspicions } from "./suspicions.ts";
import { toneOf } from "./verdict.ts";

const MOST_PERIODS = 3;

function remarks({ report, language, format }: Subject): MaybeBlock {
  const { verdict: words } = auditWords[language];
  const counted = (count: number | undefined, say: (count: string) => string): string =>
    count ? say(format.number(count)) : "";
  const { missingDays, pairs, files, reasons, misread } = report;
  const periods = missingDays.map(({ after, before }, place) =>
    place < MOST_PERIODS ? format.period([after, before]) : "…",
  );
  return text(
    counted(sum(missingDays.map(({ bets }) => bets)), (bets) =>
      words.missingDays(bets, periods.slice(0, MOST_PERIODS + 1).join("; ")),
    ),
    counted(reasons.find(({ reason }) => reason === "no-round-hash")?.outcomes, words.noRounds),
    counted(files.filter(({ problem }) => problem === "foreign").length, words.betless),
    counted(report.conflicts, words.conflicts),
    counted(report.reusedNonces, words.reusedNonces),
    counted(report.doubts, words.doubtCount),
    misread.length > 0 &&
      words.misread(format.list(misread.map((game) => nameOfKind(game, checkWords[language])))),
    counted(sum(pairs.map((pair) => (pair.committed ? 0 : pair.total))), words.uncommitted),
    counted(report.repeats, words.repeats),
  );
}

function breakdown({ report, language, format }: Subject): MaybeBlock {
  const { breakdown: words, counts } = auditWords[language];
  const score = (right: number, wrong: number): string =>
    right + wrong === 0 ? "–" : words.outOf(format.number(right), format.number(right + wrong));
  return section(
    { title: words.title, open: "if-asked" },
    table(
      words.reason,
      [words.reason, counts.outcomes, counts.payouts],
      report.reasons.map(({ reason, outcomes, payouts }) => [
        reasonInWords(reason, language),
        format.number(outcomes),
        format.number(payouts),
      ]),
    ),
    note(words.help),
    table(
      words.game,
      [words.game, words.bets, counts.outcomes, counts.payouts],
      report.games.map((game) => [
        ...[nameOfKind(game.game, checkWords[language]), format.number(game.total)],
        ...[score(game.verified, game.mismatch), score(game.payoutMatch, game.payoutMismatch)],
      ]),
    ),
  );
}

function pairBlocks(pair: PairReport, { language, format, timeZone }: Subject): Block[] {
  const [{ pairs: words }, { fields }] = [auditWords[language], formWords[language]];
  const { serverSeed, hash, clientSeed, nonces, times } = pair;
  const revealed: [string, string][] = serverSeed ? [[fields.server, inert(serverSeed)]] : [];
  const detail = words.detail(
    format.number(pair.total),
    [...new Set(nonces)].join(" – ") || "?",
    times ? format.period(times, timeZone) : "?",
  );
  return present(
    { kind: "text", title: serverSeed ? words.revealed : words.needed, text: detail },
    {
      kind: "codes",
      codes: [[fields.commitment, hash], ...revealed, [fields.client, inert(clientSeed)]],
      copy: serverSeed ? undefined : cheatedWords[language].next.copy,
    },
    text(serverSeed && words.outcomes(format.number(pair.verified), format.number(pair.mismatch))),
    note(pair.absent > 0 && words.gaps(format.number(pair.absent))),
  );
}

export function checks(subject: Subject): MaybeSection {
  const { report, rigging, language, format } = subject;
  const { counts, pairs } = auditWords[language];
  const row = (name: string, ...figures: number[]): string[] => [
    name,
    ...figures.map((figure) => format.number(figure)),
  ];
  const isWrong = ["bad", "warn"].includes(toneOf(subject));
  return section(
    { id: "audit-checks", title: cheatedWords[language].title, open: isWrong ? "at-once" : "if-asked" },
    table(
      counts.checks,
      [counts.checks, counts.outcomes, counts.payouts],
      [
        row(counts.match, report.verified, report.payoutMatch),
        row(counts.mismatch, report.mismatch, report.payoutMismatch),
        row(counts.unchecked, report.unchecked, report.payoutUnchecked),
      ],
    ),
    remarks(subject),
    suspicions(subject, isSuspect(rigging)),
    breakdown(subject),
    section(
      { title: pairs.title, open: "if-asked" },
      report.pairs.length > 0 && {
        kind: "groups",
        groups: report.pairs.map((pair) => pairBlocks(pair, subject)),
      },
    ),
  );
}
