import { type ReactNode, useEffect } from "react";
import { MAX_FILE_SIZE, MAX_TOTAL_SIZE } from "../../../engine/audit/read-archive.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { auditWords } from "../../../i18n/messages/audit.ts";
import { Icon } from "../../../ui/controls/icon.tsx";
import { addFiles, clearAudit, useAudit } from "../audit-store.ts";
import { Complaints } from "./complaints.tsx";

const POSITIONS_SHOWN = 10;

/** Anywhere on the page: a file dropped beside the box would otherwise replace the site. */
function takeDroppedFiles(): () => void {
  function handle(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") addFiles([...event.dataTransfer.files]);
  }
  const listening = new AbortController();
  for (const type of ["dragover", "drop"] as const)
    addEventListener(type, handle, { signal: listening.signal });
  return () => listening.abort();
}

export function FilesInput(): ReactNode {
  const { files: words } = useWords(auditWords);
  const format = useFormat();
  const { files, tooLarge, tooMany, report } = useAudit();
  useEffect(takeDroppedFiles, []);

  const complaints = [
    ...(tooMany ? [words.tooMany(format.number(MAX_TOTAL_SIZE / 1e9))] : []),
    ...tooLarge.map((name) => words.tooLarge(name, format.number(MAX_FILE_SIZE / 1e6))),
    ...(report?.files ?? []).flatMap(({ name, problem, malformed }) => {
      if (problem) return words.problems[problem](name);
      const positions =
        malformed.slice(0, POSITIONS_SHOWN).join(", ") + (malformed.length > POSITIONS_SHOWN ? "…" : "");
      return malformed.length > 0 ? words.malformed(name, format.number(malformed.length), positions) : [];
    }),
  ];

  return (
    <>
      <h2 className="heading">{words.title}</h2>
      <label className="flex cursor-pointer flex-col items-center gap-1 rounded-xl border-2 border-dashed border-edge px-4 py-6 text-center font-medium text-accent outline-offset-2 outline-accent hover:bg-accent-soft has-focus-visible:outline-2">
        <Icon name="upload" className="size-7" />
        {files.length > 0 ? words.pickMore : words.pick}
        <input
          type="file"
          multiple
          data-testid="audit-files"
          className="sr-only"
          onChange={({ target }) => {
            addFiles([...(target.files ?? [])]);
            // So that choosing the same file again, once mended, still counts as a change.
            target.value = "";
          }}
        />
      </label>
      {files.length + complaints.length > 0 && (
        <div className="flex flex-wrap items-center justify-between gap-2 text-sm">
          {words.count(format.number(files.length))}
          <button type="button" className="button" onClick={clearAudit}>
            {words.clear}
          </button>
        </div>
      )}
      <Complaints messages={complaints} />
    </>
  );
}
