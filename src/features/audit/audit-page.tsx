import type { ReactNode } from "react";
import { useEffect } from "react";
import { useWords } from "../../i18n/language.ts";
import { fileWords } from "../../i18n/messages/audit-file-words.ts";
import { auditWords } from "../../i18n/messages/audit-words.ts";
import { TextList } from "../../ui/controls/list-views.tsx";
import { Notice } from "../../ui/controls/notice.tsx";
import { editParams, useRoute } from "../../ui/links/route-store.ts";
import { Answer } from "../../ui/pages/answer-area.tsx";
import { Page } from "../../ui/pages/page.tsx";
import { FilesInput } from "./inputs/files-input.tsx";
import { KeepInput } from "./inputs/keep-input.tsx";
import { SeedsInput } from "./inputs/seeds-input.tsx";
import { followStorage, useKeep } from "./keeping/keep-store.ts";
import { guardAgainstReloads } from "./keeping/reload-guard.ts";
import { Report } from "./report.tsx";
import { showExample, useAudit } from "./store/audit-store.ts";
import { isUseless } from "./store/sources.ts";

function WhereToDownload(): ReactNode {
  const { start: words } = useWords(auditWords);
  return (
    <section className="card stack">
      <h2 className="heading">{words.title}</h2>
      <TextList items={words.steps} ordered />
      <p className="note">{words.privacy}</p>
      <button
        type="button"
        className="button button-primary self-start"
        onClick={() => editParams({ example: "1" })}
      >
        {words.example}
      </button>
    </section>
  );
}

function Opening(): ReactNode {
  const { keep: words } = useWords(fileWords);
  return (
    <section className="card stack gap-3" role="status" data-testid="audit-opening">
      <p className="heading">{words.opening}</p>
      <progress aria-label={words.opening} className="motion-safe:animate-pulse" />
    </section>
  );
}

/** The link has `example` for as long as the example is showing, so that a reload brings it back. */
function useLinkedExample(): void {
  const isAsked = useRoute(({ params }) => params.example !== undefined);
  const link = useKeep((keep) => keep.link);
  useEffect(() => {
    // It waits to see that no kept audit is on its way. `followStorage` may have begun that since this was drawn.
    if (!isAsked || useKeep.getState().link === "opening") return undefined;
    const dropUnlessShown = (): void => {
      if (!useAudit.getState().exampleSeed && useRoute.getState().page === "auditoria")
        editParams({ example: undefined });
    };
    // The player's own files, or a failure, keep it from being shown.
    showExample().then(dropUnlessShown);
    return useAudit.subscribe((_, before) => before.exampleSeed && dropUnlessShown());
  }, [isAsked, link]);
}

export function AuditPage(): ReactNode {
  const words = useWords(auditWords);
  const { sources, state, report, exampleSeed, additions } = useAudit();
  const started = sources.some((source) => source.blob) || state === "failed";
  const isOpening = useKeep((keep) => keep.isOpening);
  useEffect(followStorage, []);
  useEffect(guardAgainstReloads, []);
  useLinkedExample();
  const hasAnswer = state !== "running" && Boolean(report) && !sources.every(isUseless);

  return (
    <Page title={words.title} lead={started ? "" : words.lead}>
      <div className={started ? "stack print:block" : "workbench"}>
        <div
          className={`card print:hidden ${started ? "grid items-start gap-x-10 py-2! lg:grid-cols-2" : "stack gap-3"}`}
        >
          <FilesInput isFolded={started} />
          {!started && <SeedsInput />}
          <KeepInput className={started ? "lg:border-0" : ""} />
        </div>
        <Answer occasion={additions} ready={hasAnswer}>
          {exampleSeed && <Notice tone="info">{words.example}</Notice>}
          {isOpening && <Opening />}
          {started ? <Report /> : !isOpening && <WhereToDownload />}
        </Answer>
      </div>
    </Page>
  );
}
