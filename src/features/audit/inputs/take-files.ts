import { MAX_SEED_TEXT, seedsIn } from "../../../engine/audit/checks/find-seeds.ts";
import { decodeText } from "../../../input/files/decode-text.ts";
import { addFiles, changeSeeds } from "../store/audit-store.ts";
import type { PickedFile } from "../store/sources.ts";

/** How an archive or a list of transfers shows itself. They hold hashes too, and may have been saved as text. */
const SIGN_OF_RECORDS = /^\s*[[{]|^.*amount|"amount"/i;

const mayListSeeds = ({ name, blob }: PickedFile): boolean =>
  /\.txt$/i.test(name) && blob.size <= MAX_SEED_TEXT;

async function takeTextFiles(files: readonly PickedFile[]): Promise<void> {
  const others: PickedFile[] = [];
  for (const file of files) {
    const text = decodeText(new Uint8Array(await file.blob.arrayBuffer().catch(() => new ArrayBuffer(0))));
    if (seedsIn(text, []).length > 0 && !SIGN_OF_RECORDS.test(text)) changeSeeds([text.trim()], []);
    else others.push(file);
  }
  addFiles(others);
}

/** A text file of seeds goes to the box for seeds, and all else to the audit. */
export function takeFiles(picked: readonly PickedFile[]): void {
  addFiles(picked.filter((file) => !mayListSeeds(file)));
  takeTextFiles(picked.filter(mayListSeeds));
}
