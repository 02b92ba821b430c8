import type { ReactNode } from "react";
import type { Kind } from "../../engine/audit/reading/read-record.ts";
import type { AuditReport } from "../../engine/audit/report/report.ts";
import { useLanguage, useWords } from "../../i18n/language.ts";
import { checkWords } from "../../i18n/messages/audit-check-words.ts";
import { auditWords } from "../../i18n/messages/audit-words.ts";
import { filterInWords } from "../../reports/audit/filter-in-words.ts";
import { nameOfKind } from "../../reports/audit/naming.ts";
import { SelectField, TextField } from "../../ui/controls/field.tsx";
import { Fold } from "../../ui/controls/fold.tsx";
import { FOLDING_CARD } from "./report-card.tsx";
import type { Filter } from "./store/view-store.ts";
import { changeView, useQuery, useView } from "./store/view-store.ts";

/** Empty if there is no filter. */
export function useFilterText(): string {
  return filterInWords(useQuery(), useLanguage());
}

/** Heads whatever is narrowed, so that a part never passes for the whole. */
export function Narrowed({ text, undo, onUndo }: { text: string; undo: string; onUndo(): void }): ReactNode {
  return (
    <p className="flex flex-wrap items-center justify-between gap-x-3 rounded-lg bg-accent-soft px-3 text-sm font-medium">
      <span className="py-2">{text}</span>
      <button type="button" className="link min-h-11 print:hidden" onClick={onUndo}>
        {undo}
      </button>
    </p>
  );
}

export function FilterNote(): ReactNode {
  const { filter: words } = useWords(auditWords);
  const text = useFilterText();
  return text && <Narrowed text={text} undo={words.remove} onUndo={() => changeView({ filter: {} })} />;
}

export function ReportFilter({ report }: { report: AuditReport }): ReactNode {
  const { filter: words, breakdown } = useWords(auditWords);
  const checks = useWords(checkWords);
  const filter = useView((view) => view.filter);
  const change = (part: Filter): void => changeView({ filter: { ...filter, ...part } });
  const reversed = filter.from && filter.to && filter.to < filter.from;
  return (
    <section className={`${FOLDING_CARD} print:hidden`}>
      <Fold title={words.title}>
        <div className="grid grid-cols-2 gap-3 *:first:col-span-2 sm:grid-cols-3 sm:*:first:col-span-1">
          <SelectField
            name="game"
            label={breakdown.game}
            value={filter.game ?? ""}
            choices={[
              ["", words.allGames],
              ...report.games.map(({ game }) => [game, nameOfKind(game, checks)] as const),
            ]}
            onText={(game) => change({ game: (game || undefined) as Kind | undefined })}
          />
          {(["from", "to"] as const).map((end) => (
            <TextField
              key={end}
              type="date"
              name={end}
              max="9999-12-31"
              label={words[end]}
              error={end === "to" && reversed ? words.reversed : undefined}
              value={filter[end] ?? ""}
              onText={(day) => change({ [end]: day || undefined })}
            />
          ))}
        </div>
        <p className="note">{words.help}</p>
      </Fold>
    </section>
  );
}
