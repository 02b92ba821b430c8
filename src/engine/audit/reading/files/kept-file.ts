import * as v from "valibot";
import { FILE_PROBLEMS } from "./file-report.ts";
import { isJson } from "./find-records.ts";
import { readFile } from "./read-file.ts";
import { withoutPersonalFields } from "./scrub.ts";

/** The version of everything that an audit stores or saves. See docs/links-and-limits.md. */
export const KEPT_VERSION = 1;

export const KeptFault = v.object({
  name: v.string(),
  problem: v.picklist(FILE_PROBLEMS),
  beginning: v.optional(v.object({ id: v.string(), records: v.number() })),
});
export type KeptFault = v.InferOutput<typeof KeptFault>;

/** One file as it is kept: its JSON without personal fields, what was wrong with it, or both. */
export const KeptFile = v.pipe(
  v.object({
    ...KeptFault.entries,
    problem: v.optional(KeptFault.entries.problem),
    json: v.optional(v.string()),
  }),
  v.check(({ json, problem }) => json !== undefined || problem !== undefined),
);
export type KeptFile = v.InferOutput<typeof KeptFile>;

export const KeptSeeds = v.object({ version: v.literal(KEPT_VERSION), seeds: v.array(v.string()) });

export function isFromLaterRelease(stored: unknown): boolean {
  return isJson(stored) && typeof stored.version === "number" && stored.version > KEPT_VERSION;
}

/** Nothing of a file that holds neither bets nor transfers is kept but its name: it could be anything. */
export function toKeep(name: string, text: string): KeptFile {
  const file = readFile(name, text);
  if ("exports" in file) return { name, json: JSON.stringify(file) };
  const { problem, beginning } = file;
  return {
    name,
    ...("values" in file && { json: withoutPersonalFields(file.values) }),
    ...(problem && { problem, ...(beginning && { beginning }) }),
  };
}
