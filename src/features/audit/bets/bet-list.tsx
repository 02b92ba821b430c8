import type { ReactNode } from "react";
import { useEffect, useRef } from "react";
import type { AuditReport } from "../../../engine/audit/report/report.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { luckWords } from "../../../i18n/messages/audit-luck-words.ts";
import { auditWords } from "../../../i18n/messages/audit-words.ts";
import { Icon } from "../../../ui/controls/icon.tsx";
import { bringToTop } from "../../../ui/pages/answer-area.tsx";
import { FoldedCard } from "../report-card.tsx";
import { useAnswer } from "../store/use-answer.ts";
import { changeView, useQuery, useView } from "../store/view-store.ts";
import { BetItem } from "./bet-item.tsx";
import type { Show } from "./list-controls.tsx";
import { ListControls } from "./list-controls.tsx";

/** Pages, not one scroller: a million rows are taller than a browser will draw. */
const PAGE = 10;
const MOST_PRINTED = 200;

function mostTelling({ findings, doubts }: AuditReport): Show {
  if (findings > 0) return "findings";
  return doubts > 0 ? "doubts" : "all";
}

function Rows({ report, onShown }: { report: AuditReport; onShown(): void }): ReactNode {
  const { list: words } = useWords(auditWords);
  const { working } = useWords(luckWords);
  const format = useFormat();
  const filter = useQuery();
  const { show = mostTelling(report), search, only, sort, descending, offset: asked } = useView();
  // A search looks everywhere, so that a bet is never said to be missing because of a filter.
  const query = {
    sort,
    descending,
    ...(search.trim() ? { search } : { show, ...filter, ...only?.query }),
  };
  const { value: found, stale } = useAnswer(report, "list", { query, asked }, (api, page) =>
    api.page(page.query, page.asked, PAGE),
  );
  useEffect(() => {
    if (!stale) onShown();
  });
  const { count = 0, offset = 0, rows = [] } = found ?? {};

  const empty = found ? words.none : working;

  const turn = (to: number): ReactNode => (
    <button
      type="button"
      className="button px-3"
      aria-label={to < offset ? words.previous : words.next}
      disabled={to < 0 || to >= count}
      onClick={() => changeView({ offset: to })}
    >
      <Icon name={to < offset ? "left" : "right"} />
    </button>
  );

  return (
    <>
      <ListControls show={show} />
      <div className="flex items-center justify-between gap-2 text-sm">
        {count > PAGE && turn(offset - PAGE)}
        <p role="status">
          {count > 0
            ? words.range(
                format.number(offset + 1),
                format.number(offset + rows.length),
                format.number(count),
              )
            : empty}
        </p>
        {count > PAGE && turn(offset + PAGE)}
      </div>
      <ul className="-my-2 grid gap-x-10 lg:grid-cols-2">
        {rows.map((row) => (
          <BetItem key={row.id} row={row} />
        ))}
      </ul>
    </>
  );
}

/** `isSteady` once what stands above it has stopped changing, so that it can be scrolled to. */
export function BetList({ report, isSteady }: { report: AuditReport; isSteady: boolean }): ReactNode {
  const { list: words } = useWords(auditWords);
  const { isListOpen = report.findings > 0, isListWanted } = useView();
  const section = useRef<HTMLElement>(null);

  function comeIntoView(): void {
    if (!isListWanted || !isSteady) return;
    bringToTop(section.current);
    useView.setState({ isListWanted: false });
  }

  return (
    <FoldedCard
      ref={section}
      tabIndex={-1}
      title={words.title}
      printed={false}
      unfold={isListOpen}
      onToggle={(isOpen) => useView.setState({ isListOpen: isOpen })}
      data-testid="audit-bets"
    >
      <Rows report={report} onShown={comeIntoView} />
    </FoldedCard>
  );
}

/** On paper, the findings and doubts stand in for the list, whatever its filters say. */
export function PrintedBets({ report, show }: { report: AuditReport; show: Show }): ReactNode {
  const { list, exports } = useWords(auditWords);
  const format = useFormat();
  const { value: found } = useAnswer(report, `printed ${show}`, show, (api) =>
    api.page({ show }, 0, MOST_PRINTED),
  );
  if (!found?.count) return null;
  return (
    <section className="hidden print:block">
      <h2 className="heading break-after-avoid">{list.filters[show]}</h2>
      {found.count > MOST_PRINTED && (
        <p>{exports.printed(format.number(MOST_PRINTED), format.number(found.count))}</p>
      )}
      <ul>
        {found.rows.map((row) => (
          <BetItem key={row.id} row={row} onPaper />
        ))}
      </ul>
    </section>
  );
}
