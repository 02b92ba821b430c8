import { type ReactNode, useEffect, useState } from "react";
import type { Kind } from "../../engine/audit/read-record.ts";
import type { AuditReport } from "../../engine/audit/report.ts";
import type { BetQuery, BetRow } from "../../engine/audit/rows.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { auditWords } from "../../i18n/messages/audit.ts";
import { checkWords } from "../../i18n/messages/audit-checks.ts";
import { SelectField, TextField } from "../../ui/controls/field.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { askAudit, failAudit } from "./audit-store.ts";
import { BetItem } from "./bet-item.tsx";
import { nameOfKind } from "./naming.ts";

/** Pages, not one scroller: a million rows are taller than a browser will draw. */
const PAGE = 10;
const MOST_PRINTED = 100;

type Show = NonNullable<BetQuery["show"]>;

interface Found {
  readonly count: number;
  readonly rows: readonly BetRow[];
}

/** The bets stay in the worker; the page asks for those that it shows, again after each new report. */
function useBets(
  report: AuditReport,
  { show, game, search }: BetQuery,
  offset: number,
  limit: number,
): Found | undefined {
  const [found, setFound] = useState<Found>();
  useEffect(() => {
    let wanted = report.total > 0;
    askAudit((api) => api.bets({ show, game, search }, offset, limit)).then(
      (answer) => wanted && setFound(answer),
      () => wanted && failAudit(),
    );
    return () => {
      wanted = false;
    };
  }, [report, show, game, search, offset, limit]);
  return found;
}

function Items({ found }: { found: Found | undefined }): ReactNode {
  return (
    <ul>
      {found?.rows.map((row) => (
        <BetItem key={row.id} row={row} />
      ))}
    </ul>
  );
}

export function mostTelling({ findings, doubts }: AuditReport): Show {
  if (findings > 0) return "findings";
  return doubts > 0 ? "doubts" : "all";
}

export function BetList({ report }: { report: AuditReport }): ReactNode {
  const { list: words, breakdown } = useWords(auditWords);
  const checks = useWords(checkWords);
  const format = useFormat();
  const [chosen, setChosen] = useState<BetQuery>({});
  const [page, setPage] = useState({ report, offset: 0 });
  const offset = page.report === report ? page.offset : 0;
  const query = { show: mostTelling(report), search: "", ...chosen };
  const found = useBets(report, query, offset, PAGE);
  const count = found?.count ?? 0;

  function choose(change: BetQuery): void {
    setChosen({ ...chosen, ...change });
    setPage({ report, offset: 0 });
  }

  const turn = (to: number): ReactNode => (
    <button
      type="button"
      className="button px-2.5"
      aria-label={to < offset ? words.previous : words.next}
      disabled={to < 0 || to >= count}
      onClick={() => setPage({ report, offset: to })}
    >
      <Icon name={to < offset ? "left" : "right"} />
    </button>
  );

  return (
    <section className="card stack gap-3 print:hidden" data-testid="audit-bets">
      <h2 className="heading">{words.title}</h2>
      <div className="grid grid-cols-2 gap-3 *:last:col-span-2 sm:grid-cols-3 sm:*:last:col-span-1">
        <SelectField
          name="show"
          label={words.show}
          value={query.show}
          choices={Object.entries(words.filters)}
          onText={(show) => choose({ show: show as Show })}
        />
        <SelectField
          name="game"
          label={breakdown.game}
          value={query.game ?? ""}
          choices={[
            ["", words.allGames],
            ...report.games.map(({ game }) => [game, nameOfKind(game, checks)] as const),
          ]}
          onText={(game) => choose({ game: (game || undefined) as Kind | undefined })}
        />
        <TextField label={words.search} value={query.search} onText={(search) => choose({ search })} />
      </div>
      <div className="flex items-center justify-between gap-2 text-sm">
        {turn(offset - PAGE)}
        <p role="status">
          {count > 0
            ? words.range(
                format.number(offset + 1),
                format.number(Math.min(count, offset + PAGE)),
                format.number(count),
              )
            : found && words.none}
        </p>
        {turn(offset + PAGE)}
      </div>
      <Items found={found} />
    </section>
  );
}

/** On paper, the findings and doubts stand in for the list, whatever its filters say. */
export function PrintedBets({ report, show }: { report: AuditReport; show: Show }): ReactNode {
  const { list, exports } = useWords(auditWords);
  const format = useFormat();
  const found = useBets(report, { show }, 0, MOST_PRINTED);
  if (!found?.count) return null;
  return (
    <section className="hidden print:block">
      <h2 className="heading">{list.filters[show]}</h2>
      {found.count > MOST_PRINTED && (
        <p>{exports.printed(format.number(MOST_PRINTED), format.number(found.count))}</p>
      )}
      <Items found={found} />
    </section>
  );
}
