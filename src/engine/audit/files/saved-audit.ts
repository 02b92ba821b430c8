import { strToU8, Zip, ZipDeflate } from "fflate";
import * as v from "valibot";
import type { FileProblem } from "./file-report.ts";
import { FILE_PROBLEMS, isLitter } from "./file-report.ts";
import type { KeptFile } from "./kept-file.ts";
import { isFromLaterRelease, KEPT_VERSION, KeptSeeds } from "./kept-file.ts";
import { parseValues } from "./parse-values.ts";

/** A saved audit is an ordinary zip of the kept files, and of this one, which holds the rest. */
export const MANIFEST_NAME = "cotejo-audit.json";

const Manifest = v.object({
  ...KeptSeeds.entries,
  problems: v.array(v.object({ name: v.string(), problem: v.picklist(FILE_PROBLEMS) })),
});
export type Manifest = v.InferOutput<typeof Manifest>;

export function readManifest(text: string): Manifest | FileProblem {
  const [value] = parseValues(text).values;
  if (isFromLaterRelease(value)) return "newer";
  return v.is(Manifest, value) ? value : "truncated";
}

/** Each call gives the next pieces of the zip. */
export interface Saving {
  add(file: KeptFile): Uint8Array[];
  end(): Uint8Array[];
}

/** Every day's file has the same name, so repeats are numbered. */
export function saveAudit(manifest: Omit<Manifest, "version">): Saving {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  const taken = new Set<string>();

  function add(wanted: string, text: string): void {
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = wanted.replace(/\.json$/, `-${copy}.json`);
    taken.add(name);
    const entry = new ZipDeflate(name, { level: 3 });
    zip.add(entry);
    entry.push(strToU8(text), true);
  }

  add(MANIFEST_NAME, JSON.stringify({ version: KEPT_VERSION, ...manifest }));
  return {
    add({ name, json }) {
      const stem = name.replace(/^.*[/\\]/s, "").replace(/(\.(jsonl?|gz|txt))+$/i, "");
      if (json !== undefined) add(`${isLitter(stem) ? "bets" : stem || "bets"}.json`, json);
      return pieces.splice(0);
    },
    end() {
      zip.end();
      return pieces;
    },
  };
}
