import type { ReactNode } from "react";
import { useEffect } from "react";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { fileWords } from "../../../i18n/messages/audit-files.ts";
import { complaintsAbout } from "../../../reports/audit/complaints.ts";
import { Fold } from "../../../ui/controls/fold.tsx";
import { Icon } from "../../../ui/controls/icon.tsx";
import { useFirstOf } from "../../../ui/controls/lists.tsx";
import { addFiles, removeSources, startOver, useAudit } from "../store/audit-store.ts";
import { useKeep } from "../store/keep-store.ts";
import type { Source } from "../store/sources.ts";
import { filesOf, hasFault, recordsIn } from "../store/sources.ts";
import { Complaints } from "./complaints.tsx";
import { takeDroppedFiles } from "./dropped-files.ts";

/** Enough to see at a glance. A longer list is folded away. */
const FEW_FILES = 3;

function pick({ target }: { target: HTMLInputElement }): void {
  addFiles([...(target.files ?? [])].map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob })));
  // So that choosing the same file again, once mended, still counts as a change.
  target.value = "";
}

function SourceList({ sources }: { sources: readonly Source[] }): ReactNode {
  const words = useWords(fileWords);
  const format = useFormat();
  const isFaulty = (source: Source): boolean => source.files.some(hasFault);
  const [shown, more] = useFirstOf(
    [...sources.filter(isFaulty), ...sources.filter((source) => !isFaulty(source))],
    20,
  );
  return (
    <>
      <ul data-testid="audit-sources" className="text-sm">
        {shown.map((source) => (
          <li key={source.id} className="flex items-center gap-2">
            {isFaulty(source) && <Icon name="alert" className="text-warn" />}
            <p className="min-w-0 flex-1 wrap-anywhere">
              {source.name}{" "}
              <span className="text-muted">
                {source.isRead ? words.records(format.number(recordsIn([source]))) : words.unread}{" "}
                {source.replaces && words.replaces}
              </span>
            </p>
            <button
              type="button"
              className="button border-0 px-3"
              aria-label={words.remove(source.name)}
              onClick={() => removeSources(({ id }) => id === source.id)}
            >
              <Icon name="cross" />
            </button>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

const PICKER = "cursor-pointer outline-offset-2 outline-accent has-focus-visible:outline-2";

export function FilesInput(): ReactNode {
  const words = useWords(fileWords);
  const language = useLanguage();
  const format = useFormat();
  const sources = useAudit((audit) => audit.sources);
  useEffect(takeDroppedFiles, []);
  const isUseless = (source: Source): boolean => source.isRead && recordsIn([source]) === 0;
  const some = sources.length > 0;
  return (
    <>
      <h2 className={some ? "sr-only" : "heading"}>{words.title}</h2>
      <div className="flex flex-wrap gap-2">
        <label
          className={`${PICKER} ${some ? "button flex-1" : "flex w-full flex-col items-center gap-1 rounded-xl border-2 border-dashed border-edge px-4 py-6 text-center font-medium text-accent hover:bg-accent-soft"}`}
        >
          <Icon name="upload" />
          {some ? words.pickMore : words.pick}
          <input type="file" multiple data-testid="audit-files" className="sr-only" onChange={pick} />
        </label>
        <label className={`${PICKER} button flex-1`}>
          {some ? words.folderToo : words.pickFolder}
          <input
            type="file"
            data-testid="audit-folder"
            className="sr-only"
            onChange={pick}
            {...{ webkitdirectory: "" }}
          />
        </label>
      </div>
      <Complaints messages={complaintsAbout(filesOf(sources), language)} />
      {some && sources.length <= FEW_FILES && <SourceList sources={sources} />}
      {sources.length > FEW_FILES && (
        <Fold
          title={words.count(format.number(sources.length))}
          unfold={sources.some(({ replaces }) => replaces)}
        >
          <SourceList sources={sources} />
        </Fold>
      )}
      {sources.length > 1 && (
        <div className="flex flex-wrap gap-2">
          <button
            type="button"
            className="button"
            onClick={() => (!useKeep.getState().on || confirm(words.clearKept)) && startOver()}
          >
            {words.clear}
          </button>
          {sources.filter(isUseless).length > 1 && (
            <button type="button" className="button" onClick={() => removeSources(isUseless)}>
              {words.removeUseless}
            </button>
          )}
        </div>
      )}
    </>
  );
}
