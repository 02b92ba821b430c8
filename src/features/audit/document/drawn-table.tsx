import { type ReactNode, useState } from "react";
import { simplify } from "../../../i18n/text.ts";
import type { Table as TableBlock } from "../../../reports/audit/document.ts";
import { TextField } from "../../../ui/controls/field.tsx";
import { useFirstOf } from "../../../ui/controls/list-views.tsx";
import { Table } from "../../../ui/controls/table.tsx";

const compare = (a: number | string = 0, b: number | string = 0): number =>
  typeof a === "number" && typeof b === "number" ? a - b : String(a).localeCompare(String(b));

export function DrawnTable({ label, columns, rows, sorting, search }: TableBlock): ReactNode {
  const [{ column, isReversed }, setOrder] = useState({ column: sorting?.column ?? 0, isReversed: false });
  const descending = sorting?.descending[column] !== isReversed;
  const [wanted, setWanted] = useState("");
  const sorted = rows
    .filter(({ cells: [name = ""] }) => simplify(name).includes(simplify(wanted.trim())))
    .sort((a, b) => compare(a.order?.[column], b.order?.[column]) * (descending ? -1 : 1));
  const [shown, more] = useFirstOf(sorted, sorting ? 10 : 40);
  const onSort = (chosen: number): void =>
    setOrder({ column: chosen, isReversed: chosen === column && !isReversed });
  return (
    <div className="stack break-inside-avoid gap-2 max-sm:[&_table]:text-xs max-sm:[&_td]:px-1! max-sm:[&_th]:px-1! [&_tbody_th]:min-w-20 [&_tbody_th]:wrap-anywhere">
      {search && (
        <div className="print:hidden">
          <TextField type="search" label={search} value={wanted} onText={setWanted} />
        </div>
      )}
      <Table
        {...{ label, columns }}
        rows={shown}
        {...(sorting && { sorting: { column, descending, onSort } })}
      />
      {more}
    </div>
  );
}
