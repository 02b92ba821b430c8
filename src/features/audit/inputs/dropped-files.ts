import { onFileDrop } from "../../../ui/pages/file-drop.ts";
import type { PickedFile } from "../store/sources.ts";
import { takeFiles } from "./take-files.ts";

async function filesUnder(entry: FileSystemEntry): Promise<PickedFile[]> {
  const name = entry.fullPath.slice(1);
  if (entry.isFile) {
    return [
      {
        name,
        blob: await new Promise<File>((found, failed) => (entry as FileSystemFileEntry).file(found, failed)),
      },
    ];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: PickedFile[] = [];
  // A reader gives a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((found, failed) =>
      reader.readEntries(found, failed),
    );
    if (entries.length === 0) return files;
    for (const child of entries) files.push(...(await filesUnder(child)));
  }
}

/** What was dropped, with everything in its folders. A folder that cannot be opened stays, to be named as unreadable. */
async function droppedFiles({ items, files }: DataTransfer): Promise<PickedFile[]> {
  const entries = [...(items ?? [])]
    .filter(({ kind }) => kind === "file")
    .map((item) => item.webkitGetAsEntry());
  const found = [...files].map(async (blob, index) => {
    const [entry, asItIs] = [entries[index], [{ name: blob.name, blob }]];
    return entry?.isDirectory ? filesUnder(entry).catch(() => asItIs) : asItIs;
  });
  return (await Promise.all(found)).flat();
}

export function takeDroppedFiles(): () => void {
  return onFileDrop((dropped) => droppedFiles(dropped).then(takeFiles));
}
