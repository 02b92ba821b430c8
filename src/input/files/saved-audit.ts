/** A saved audit is an ordinary zip of the kept files, and of a manifest that holds the rest. */
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import * as v from "valibot";
import type { FileProblem } from "../../engine/audit/reading/files/file-report.ts";
import type { KeptFile } from "../../engine/audit/reading/files/kept-file.ts";
import {
  isFromLaterRelease,
  KEPT_VERSION,
  KeptFault,
  KeptSeeds,
} from "../../engine/audit/reading/files/kept-file.ts";
import { parseValues } from "../../engine/audit/reading/files/parse-values.ts";
import { isLitter } from "./litter.ts";

export const MANIFEST_NAME = "cotejo-audit.json";

const Manifest = v.object({ ...KeptSeeds.entries, problems: v.array(KeptFault) });
export type Manifest = v.InferOutput<typeof Manifest>;

export function readManifest(text: string): Manifest | FileProblem {
  const [value] = parseValues(text).values;
  if (isFromLaterRelease(value)) return "newer";
  return v.is(Manifest, value) ? value : "truncated";
}

export class SavedAudit {
  readonly #zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  readonly #problems: KeptFault[] = [];
  #files = 0;

  async add({ name, json, problem, beginning }: KeptFile): Promise<void> {
    if (problem) this.#problems.push({ name, problem, beginning });
    if (json === undefined) return;
    const stem = name.slice(name.search(/[^/\\]{0,100}$/)).replace(/(\.(jsonl?|gz|txt))+$/i, "");
    // Every day's file has the same name, so each is numbered.
    await this.#write(`${(!isLitter(stem) && stem) || "bets"}-${++this.#files}.json`, json);
  }

  /** The manifest goes last, when everything that could not be saved is known. */
  async finish(seeds: string[]): Promise<Uint8Array<ArrayBuffer>> {
    const manifest: Manifest = { version: KEPT_VERSION, seeds, problems: this.#problems };
    await this.#write(MANIFEST_NAME, JSON.stringify(manifest));
    return this.#zip.close();
  }

  #write(name: string, text: string): Promise<unknown> {
    return this.#zip.add(name, new Uint8ArrayReader(new TextEncoder().encode(text)));
  }
}
