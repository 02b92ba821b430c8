import type { ReactNode } from "react";
import type { Kind } from "../../engine/audit/read-record.ts";
import type { AuditReport } from "../../engine/audit/report.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { auditWords } from "../../i18n/messages/audit.ts";
import { checkWords } from "../../i18n/messages/audit-checks.ts";
import { nameOfKind } from "../../reports/audit/naming.ts";
import { SelectField, TextField } from "../../ui/controls/field.tsx";
import { Fold } from "../../ui/controls/fold.tsx";
import type { View } from "./store/view-store.ts";
import { changeView, useView } from "./store/view-store.ts";

/** The filter in words; empty if there is none. */
function useFilterText(): string {
  const { filter: words } = useWords(auditWords);
  const checks = useWords(checkWords);
  const format = useFormat();
  const { game, from, to } = useView((view) => view.filter);
  const day = (text: string): string => format.day(Date.parse(text));
  return [game && nameOfKind(game, checks), from && words.since(day(from)), to && words.until(day(to))]
    .filter(Boolean)
    .join(" · ");
}

/** Heads whatever the filter narrows, so that a part never passes for the whole. */
export function FilterNote(): ReactNode {
  const { filter: words } = useWords(auditWords);
  const text = useFilterText();
  if (!text) return null;
  return (
    <p className="flex flex-wrap items-center justify-between gap-x-3 rounded-lg bg-accent-soft px-3 text-sm font-medium">
      <span className="py-2">{words.only(text)}</span>
      <button type="button" className="link min-h-11 print:hidden" onClick={() => changeView({ filter: {} })}>
        {words.remove}
      </button>
    </p>
  );
}

export function FilterFields({ report }: { report: AuditReport }): ReactNode {
  const { filter: words, breakdown } = useWords(auditWords);
  const checks = useWords(checkWords);
  const filter = useView((view) => view.filter);
  const change = (part: View["filter"]): void => changeView({ filter: { ...filter, ...part } });
  const reversed = filter.from && filter.to && filter.to < filter.from;
  return (
    <section className="card py-0! print:hidden [&>details]:border-0">
      <Fold title={words.title} unfold={Object.values(filter).some(Boolean)}>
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
