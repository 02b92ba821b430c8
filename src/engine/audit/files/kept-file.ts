import * as v from "valibot";
import type { FileProblem } from "./file-report.ts";
import { FILE_PROBLEMS } from "./file-report.ts";
import { findRecords, isJson } from "./find-records.ts";
import { parseValues } from "./parse-values.ts";
import { withoutPersonalFields } from "./scrub.ts";

/** The version of everything that an audit stores or saves. See docs/links-and-limits.md. */
export const KEPT_VERSION = 1;

/** One file as it is kept: its JSON without personal fields, what was wrong with it, or both. */
export const KeptFile = v.pipe(
  v.object({
    name: v.string(),
    json: v.optional(v.string()),
    problem: v.optional(v.picklist(FILE_PROBLEMS)),
  }),
  v.check(({ json, problem }) => json !== undefined || problem !== undefined),
);
export type KeptFile = v.InferOutput<typeof KeptFile>;

export const KeptSeeds = v.object({ version: v.literal(KEPT_VERSION), seeds: v.array(v.string()) });

export function isFromLaterRelease(stored: unknown): boolean {
  return isJson(stored) && typeof stored.version === "number" && stored.version > KEPT_VERSION;
}

/** Nothing of a file that holds no bets is kept but its name: it could be anything. */
export function toKeep(name: string, text: string): KeptFile {
  const { values, problem } = parseValues(text);
  if (findRecords(values).length === 0) return { name, problem: problem ?? problemOfNoBets(values) };
  return { name, json: withoutPersonalFields(values), ...(problem && { problem }) };
}

export function problemOfNoBets(values: readonly unknown[]): FileProblem {
  return values.every((value) => Array.isArray(value) && value.length === 0) ? "no-bets" : "foreign";
}
