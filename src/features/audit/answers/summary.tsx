import type { ReactNode } from "react";
import type { Dollars } from "../../../engine/audit/figures/dollars.ts";
import { useLanguage, useWords } from "../../../i18n/language.ts";
import { cheatedWords } from "../../../i18n/messages/audit-cheated-words.ts";
import { costWords } from "../../../i18n/messages/audit-cost-words.ts";
import { luckWords } from "../../../i18n/messages/audit-luck-words.ts";
import { transferWords } from "../../../i18n/messages/audit-transfer-words.ts";
import { auditWords } from "../../../i18n/messages/audit-words.ts";
import { costHeadline, netStatement } from "../../../reports/audit/cost-in-words.ts";
import { luckHeadline } from "../../../reports/audit/luck-in-words.ts";
import { hasTransfers, transfersStatement } from "../../../reports/audit/transfers-in-words.ts";
import type { Checked, RiggingTest } from "../../../reports/audit/verdicts-in-words.ts";
import { checksStatement, owedInWords } from "../../../reports/audit/verdicts-in-words.ts";
import { nonEmpty } from "../../../reports/statement.ts";
import { Announcer } from "../../../ui/controls/announcer.tsx";
import { Notice } from "../../../ui/controls/notice.tsx";
import { FilterNote, useFilterText } from "../report-filter.tsx";
import { useAudit } from "../store/audit-store.ts";
import { goToList, TIME_ZONE } from "../store/view-store.ts";
import type { Figures } from "../worker/audit.worker.ts";
import { PauseNotice, Progress } from "./progress.tsx";

function ShortAnswer({ question, children }: { question: string; children: ReactNode }): ReactNode {
  return (
    <div className="stack gap-0.5 max-sm:[&_p]:text-sm">
      <h3 className="text-sm font-semibold text-muted">{question}</h3>
      {children}
    </div>
  );
}

function Net({ figures }: { figures: Figures | undefined }): ReactNode {
  const { working } = useWords(luckWords);
  const language = useLanguage();
  const net = figures && netStatement(figures.dollars, TIME_ZONE, language);
  return (
    <div data-testid="audit-net" aria-busy={!net}>
      <h2 className={`text-2xl font-bold tracking-tight sm:text-3xl ${net ? "" : "text-muted"}`}>
        {net?.title ?? working}
      </h2>
      <p className="note min-h-5">{net?.lines}</p>
    </div>
  );
}

function CheatedAnswer({ checked, isFiltered }: { checked: Checked; isFiltered: boolean }): ReactNode {
  const words = useWords(cheatedWords);
  const { verdict } = useWords(auditWords);
  const language = useLanguage();
  const { findings, doubts, owed } = checked.report;
  const { tone, title = "" } = checksStatement(checked, language);
  return (
    <ShortAnswer question={words.question}>
      <Notice {...{ tone, title }} data-testid="audit-verdict">
        {nonEmpty(...owedInWords(owed, language), isFiltered && words.wholeHistory).map((line) => (
          <p key={line}>{line}</p>
        ))}
        {findings + doubts > 0 && (
          <button
            type="button"
            className="link -my-3 min-h-11 self-start font-medium print:hidden"
            onClick={() => goToList({ filter: {} })}
          >
            {findings > 0 ? verdict.seeFindings : verdict.seeDoubts}
          </button>
        )}
        <Announcer text={title} />
      </Notice>
    </ShortAnswer>
  );
}

function MoneyAnswers({ dollars, test }: { dollars: Dollars; test: RiggingTest }): ReactNode {
  const language = useLanguage();
  return (
    <>
      <ShortAnswer question={costWords[language].question}>
        <p>{costHeadline(dollars, language)}</p>
      </ShortAnswer>
      <ShortAnswer question={luckWords[language].question}>
        <p>{luckHeadline(dollars, test, language)}</p>
      </ShortAnswer>
    </>
  );
}

function Answers({ checked, figures }: { checked: Checked; figures: Figures | undefined }): ReactNode {
  const language = useLanguage();
  const transfers = useAudit((audit) => audit.transfers);
  const isFiltered = useFilterText() !== "";
  const { total, files } = checked.report;
  const moved =
    transfers && hasTransfers(transfers) && transfersStatement(transfers, files, TIME_ZONE, language).title;

  if (total === 0)
    return moved ? (
      <>
        <h2 className="text-xl font-bold">{moved}</h2>
        <p className="note">{transferWords[language].addBets}</p>
      </>
    ) : (
      <Notice tone="warn" title={auditWords[language].verdict.none} />
    );
  return (
    <>
      <FilterNote />
      <Net figures={figures} />
      <CheatedAnswer {...{ checked, isFiltered }} />
      {figures && figures.dollars.staked > 0 && (
        <MoneyAnswers dollars={figures.dollars} test={checked.test} />
      )}
      {moved && !isFiltered && (
        <ShortAnswer question={transferWords[language].title}>
          <p>{moved}</p>
        </ShortAnswer>
      )}
    </>
  );
}

/** The first screen: the net, the period, and a line for each question. */
export function Summary({
  checked,
  figures,
}: {
  checked: Checked | undefined;
  figures: Figures | undefined;
}): ReactNode {
  const { exports } = useWords(auditWords);
  const state = useAudit((audit) => audit.state);
  return (
    <section className="card stack gap-3">
      <p className="note hidden print:block">{exports.printedBy}</p>
      {state === "paused" && <PauseNotice />}
      {state === "done" || state === "paused" ? (
        checked && <Answers {...{ checked, figures }} />
      ) : (
        <Progress state={state} />
      )}
    </section>
  );
}
