import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { inert } from "../../engine/inert.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { auditWords } from "../../i18n/messages/audit-words.ts";

/** A file as the player gave it, before any unpacking. */
export interface Input {
  readonly name: string;
  readonly sha256: string;
  /** It was kept on the device, without its personal fields, so its hash is not the original's. */
  readonly isKeptCopy?: true;
}

/** What an export was made by and from, so that whoever gets it can make it again. */
export interface Provenance {
  readonly release: string;
  readonly inputs: readonly Input[];
}

export const inputOf = (name: string, bytes: Uint8Array): Input => ({
  name: inert(name),
  sha256: bytesToHex(sha256(bytes)),
});

export function provenanceInWords({ release, inputs }: Provenance, language: Language): string[] {
  const { exports: words } = auditWords[language];
  return [
    words.madeBy(release),
    ...inputs.map(
      ({ name, sha256: hash, isKeptCopy }) => `${hash} ${isKeptCopy ? words.keptCopy(name) : name}`,
    ),
  ];
}
