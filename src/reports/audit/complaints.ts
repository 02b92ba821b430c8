import type { FileReport } from "../../engine/audit/files/file-report.ts";
import { MAX_FILE_SIZE, MAX_TOTAL_SIZE } from "../../engine/audit/files/file-report.ts";
import type { Stray } from "../../engine/audit/find-seeds.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { auditWords } from "../../i18n/messages/audit.ts";
import { fileWords } from "../../i18n/messages/audit-files.ts";

const POSITIONS_SHOWN = 10;

/** A sentence for each thing wrong with the files. Files past the limit for all share one. */
export function complaintsAbout(files: readonly FileReport[], language: Language): string[] {
  const words = fileWords[language];
  const format = FORMATS[language];
  const over = files.filter(({ problem }) => problem === "over-total").map(({ name }) => name);
  const complaints = files.flatMap(({ name, problem, records, malformed }) => {
    const positions =
      malformed.slice(0, POSITIONS_SHOWN).join(", ") + (malformed.length > POSITIONS_SHOWN ? "…" : "");
    return [
      problem &&
        problem !== "over-total" &&
        words.problems[problem](name, format.number(MAX_FILE_SIZE / 1e6)),
      problem && records > 0 && words.partlyRead(name, format.number(records)),
      malformed.length > 0 && words.malformed(name, format.number(malformed.length), positions),
    ];
  });
  return [
    over.length > 0 && words.overTotal(format.list(over), format.number(MAX_TOTAL_SIZE / 1e9)),
    ...complaints,
  ].filter((complaint) => typeof complaint === "string");
}

/** A sentence for each thing that looks like a seed and fits no bet. */
export function complaintsAboutSeeds(strays: readonly Stray[], language: Language): string[] {
  const { seeds: words } = auditWords[language];
  return strays.map(({ text, isHash, carried }) =>
    words[carried ? "carried" : isHash ? "isHash" : "stray"](text.slice(0, 80)),
  );
}
