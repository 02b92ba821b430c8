import type { ReactNode } from "react";
import { useEffect } from "react";
import { needsNotice } from "../../../engine/audit/reading/files/file-report.ts";
import { inert } from "../../../engine/inert.ts";
import { useFormat, useLanguage, useWords } from "../../../i18n/language.ts";
import { fileWords } from "../../../i18n/messages/audit-file-words.ts";
import { complaintsAbout } from "../../../reports/audit/complaints.ts";
import { nonEmpty } from "../../../reports/statement.ts";
import { Fold } from "../../../ui/controls/fold.tsx";
import { Icon } from "../../../ui/controls/icon.tsx";
import { useFirstOf } from "../../../ui/controls/list-views.tsx";
import { isKeeping, useKeep } from "../keeping/keep-store.ts";
import { removeSources, startOver, useAudit } from "../store/audit-store.ts";
import type { Source } from "../store/sources.ts";
import { betsIn, isUseless, listsTransfers, placedFilesOf, transfersIn } from "../store/sources.ts";
import { Complaints } from "./complaint-list.tsx";
import { takeDroppedFiles } from "./dropped-files.ts";
import { takeFiles } from "./take-files.ts";

function pick({ target }: { target: HTMLInputElement }): void {
  takeFiles([...(target.files ?? [])].map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob })));
  // So that choosing the same file again, once mended, still counts as a change.
  target.value = "";
}

function Contents({ source }: { source: Source }): ReactNode {
  const words = useWords(fileWords);
  const { number } = useFormat();
  const [bets, transfers] = [betsIn([source]), transfersIn([source])];
  const hasTransfers = listsTransfers(source);
  if (!source.isRead) return words.unread;
  return nonEmpty(
    (bets > 0 || !hasTransfers) && words.records(number(bets)),
    hasTransfers && words.transfers(number(transfers)),
  ).join(" ");
}

function SourceList({ sources }: { sources: readonly Source[] }): ReactNode {
  const words = useWords(fileWords);
  const files = placedFilesOf(sources);
  const idsOf = (some: typeof files): Set<string> => new Set(some.map(({ source }) => source));
  const [faulty, mended] = [idsOf(files.filter(needsNotice)), idsOf(files.filter((file) => file.mended))];
  const isFaulty = ({ id }: Source): boolean => faulty.has(id);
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
              {inert(source.name)}{" "}
              <span className="text-muted">
                <Contents source={source} /> {mended.has(source.id) && words.mended}
              </span>
            </p>
            <button
              type="button"
              className="button border-0 px-3"
              aria-label={words.remove(inert(source.name))}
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

function Pickers({ some }: { some: boolean }): ReactNode {
  const words = useWords(fileWords);
  return (
    <div className="flex flex-wrap gap-2">
      <label
        className={`${PICKER} ${some ? "button flex-1" : "flex w-full flex-col items-center gap-1 rounded-xl border-2 border-dashed border-edge px-4 py-6 text-center font-medium text-accent hover:bg-accent-soft"}`}
      >
        <Icon name="upload" />
        {some ? words.pickMore : words.pick}
        <input type="file" multiple data-testid="audit-files" className="sr-only" onChange={pick} />
      </label>
      {/* Phones offer this input whether or not it works, which it does not before iOS 18.4 and Chrome 132. */}
      <label className={`${PICKER} button flex-1 pointer-coarse:hidden`}>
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
  );
}

function Removals({ sources }: { sources: readonly Source[] }): ReactNode {
  const words = useWords(fileWords);
  return (
    <div className="flex flex-wrap gap-2">
      <button
        type="button"
        className="button"
        onClick={() => (!isKeeping(useKeep.getState()) || confirm(words.clearKept)) && startOver()}
      >
        {words.clear}
      </button>
      {sources.filter(isUseless).length > 1 && (
        <button type="button" className="button" onClick={() => removeSources(isUseless)}>
          {words.removeUseless}
        </button>
      )}
    </div>
  );
}

/** Folding them changes no answer. Only removing or replacing a file does. */
function FileComplaints({ sources }: { sources: readonly Source[] }): ReactNode {
  const language = useLanguage();
  const complaints = complaintsAbout(placedFilesOf(sources), language);
  return (
    complaints.length > 0 && (
      <Fold key={complaints.length} title={fileWords[language].warnings(String(complaints.length))} unfold>
        <Complaints complaints={complaints} />
      </Fold>
    )
  );
}

/** Once there is a report, the controls fold away. */
export function FilesInput({ isFolded }: { isFolded: boolean }): ReactNode {
  const words = useWords(fileWords);
  const format = useFormat();
  const sources = useAudit((audit) => audit.sources);
  useEffect(takeDroppedFiles, []);
  const some = sources.length > 0;
  const controls = (
    <>
      <Pickers some={some} />
      {some && <SourceList sources={sources} />}
      {sources.length > 1 && <Removals sources={sources} />}
    </>
  );
  return (
    <div className={`stack ${isFolded ? "gap-0 [&>details]:border-0" : "gap-3"}`}>
      <h2 className={some ? "sr-only" : "heading"}>{words.title}</h2>
      {isFolded ? (
        <Fold title={words.count(format.number(sources.length))} unfold={sources.every(isUseless)} eager>
          {controls}
        </Fold>
      ) : (
        controls
      )}
      <FileComplaints sources={sources} />
    </div>
  );
}
