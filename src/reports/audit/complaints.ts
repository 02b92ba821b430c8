import type { FileReport } from "../../engine/audit/reading/files/file-report.ts";
import { FILE_PROBLEMS, needsNotice } from "../../engine/audit/reading/files/file-report.ts";
import { MAX_DEPTH, MAX_SUM } from "../../engine/audit/reading/files/record-limits.ts";
import type { AuditReport } from "../../engine/audit/report/report.ts";
import { inert } from "../../engine/inert.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import type { Limits } from "../../i18n/messages/audit-file-words.ts";
import { fileWords } from "../../i18n/messages/audit-file-words.ts";
import { auditWords } from "../../i18n/messages/audit-words.ts";
import { MAX_FILE_SIZE, MAX_TOTAL_SIZE } from "../../input/files/limits.ts";
import { nonEmpty } from "../statement.ts";

const MOST_LISTED = 10;
/** More files than this with one problem, such as the entries of a zip with a password, share a complaint. */
const MOST_APART = 3;

function listed(items: readonly (string | number)[]): string {
  return items.slice(0, MOST_LISTED).join(", ") + (items.length > MOST_LISTED ? "…" : "");
}

function limitsIn(language: Language): Limits {
  const { number } = FORMATS[language];
  return {
    megabytes: number(MAX_FILE_SIZE / 1e6),
    gigabytes: number(MAX_TOTAL_SIZE / 1e9),
    levels: number(MAX_DEPTH),
    sum: number(MAX_SUM),
  };
}

function whatIsWrong(file: FileReport, language: Language): string {
  const { name, problem, records, malformed, pastLimits = [] } = file;
  const unreadLines = file.transfers?.unreadLines ?? [];
  const words = fileWords[language];
  const { number } = FORMATS[language];
  const limits = limitsIn(language);
  const named = new Set(pastLimits);
  const others = malformed.filter((position) => !named.has(position));
  return nonEmpty(
    problem && words.problems[problem](name, limits),
    problem && records > 0 && words.partlyRead(name, number(records)),
    others.length > 0 && words.malformed(name, number(others.length), listed(others)),
    named.size > 0 && words.pastLimits(name, number(named.size), listed(pastLimits), limits),
    unreadLines.length > 0 && words.unreadLines(name, number(unreadLines.length), listed(unreadLines)),
    ...(file.transfers?.unclearColumns ?? []).slice(0, MOST_APART).map(words.unclearColumn),
  ).join(" ");
}

export function complaintsAbout(files: readonly FileReport[], language: Language): string[] {
  const faulty = files.filter(needsNotice);
  const alike = new Map(
    FILE_PROBLEMS.map((problem) => [
      problem,
      faulty.filter((file) => file.problem === problem && file.records === 0),
    ]),
  );
  return faulty.flatMap((file) => {
    const group = (file.problem && file.records === 0 && alike.get(file.problem)) || [];
    if (group.length <= MOST_APART) return whatIsWrong(file, language);
    if (file !== group[0]) return [];
    const names = group.slice(1).map(({ name }) => name);
    const rest = fileWords[language].likewise(FORMATS[language].number(names.length), listed(names));
    return `${whatIsWrong(file, language)} ${rest}`;
  });
}

/** A sentence for each thing that looks like a seed, and fits no bet as it was typed. */
export function complaintsAboutSeeds({ strays, repairedSeeds }: AuditReport, language: Language): string[] {
  const { seeds: words } = auditWords[language];
  return [
    ...strays.map(({ text, isHash, carried }) =>
      words[carried ? "carried" : isHash ? "isHash" : "stray"](inert(text.slice(0, 80))),
    ),
    ...repairedSeeds.map(({ typed, seed }) => words.repaired(typed, seed)),
  ];
}
