import type { ReactNode } from "react";
import type { BetQuery } from "../../../engine/audit/query.ts";
import type { AuditReport } from "../../../engine/audit/report.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { auditWords } from "../../../i18n/messages/audit.ts";
import { SelectField, TextField } from "../../../ui/controls/field.tsx";
import { Icon } from "../../../ui/controls/icon.tsx";
import { FilterNote } from "../filter-fields.tsx";
import { useAnswer } from "../store/use-answer.ts";
import { changeView, useView } from "../store/view-store.ts";
import { BetItem } from "./bet-item.tsx";

/** Pages, not one scroller: a million rows are taller than a browser will draw. */
const PAGE = 10;
const MOST_PRINTED = 200;
export const BET_LIST_ID = "bets";

type Show = NonNullable<BetQuery["show"]>;

function mostTelling({ findings, doubts }: AuditReport): Show {
  if (findings > 0) return "findings";
  return doubts > 0 ? "doubts" : "all";
}

export function BetList({ report }: { report: AuditReport }): ReactNode {
  const { list: words } = useWords(auditWords);
  const format = useFormat();
  const { filter, show = mostTelling(report), search, offset: asked } = useView();
  // A search is for one bet, wherever it is.
  const query = search.trim() ? { search } : { show, ...filter };
  const { value: found } = useAnswer(report, "list", { query, asked }, (api, page) =>
    api.page(page.query, page.asked, PAGE),
  );
  const { count = 0, offset = 0, rows = [] } = found ?? {};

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
    <section
      id={BET_LIST_ID}
      tabIndex={-1}
      className="card stack gap-3 outline-none print:hidden"
      data-testid="audit-bets"
    >
      <h2 className="heading">{words.title}</h2>
      {!search.trim() && <FilterNote />}
      <div className="grid grid-cols-2 items-end gap-3">
        <SelectField
          name="show"
          label={words.show}
          value={search.trim() ? "all" : show}
          choices={Object.entries(words.filters)}
          onText={(next) => changeView({ show: next as Show, search: "" })}
        />
        <TextField label={words.search} value={search} onText={(text) => changeView({ search: text })} />
      </div>
      <div className="flex items-center justify-between gap-2 text-sm">
        {turn(offset - PAGE)}
        <p role="status">
          {count > 0
            ? words.range(
                format.number(offset + 1),
                format.number(offset + rows.length),
                format.number(count),
              )
            : found && words.none}
        </p>
        {turn(offset + PAGE)}
      </div>
      <ul>
        {rows.map((row) => (
          <BetItem key={row.id} row={row} />
        ))}
      </ul>
    </section>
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
      <h2 className="heading">{list.filters[show]}</h2>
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
