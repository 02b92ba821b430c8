import type { ReactNode } from "react";
import { useState } from "react";
import type { Cost } from "../../../engine/audit/figures/cost.ts";
import { at, keysOf } from "../../../engine/lists.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { storyWords } from "../../../i18n/messages/audit-story-words.ts";
import { useFirstOf } from "../../../ui/controls/list-views.tsx";
import { Table } from "../../../ui/controls/table.tsx";

export interface CostRow extends Cost {
  readonly name: string;
  /** Its place when the table is sorted by name, where that is not alphabetical. */
  readonly rank?: number;
}

const returnOf = ({ staked, returned }: Cost): number => (staked > 0 ? returned / staked : 0);

/** How each column sorts at first: the most played comes first, and so does the worst result. */
const COLUMNS = {
  name: {
    descending: false,
    compare: (a, b) => (a.rank ?? 0) - (b.rank ?? 0) || a.name.localeCompare(b.name),
  },
  bets: { descending: true, compare: (a, b) => a.bets - b.bets },
  staked: { descending: true, compare: (a, b) => a.staked - b.staked },
  net: { descending: false, compare: (a, b) => a.net - b.net },
  returned: { descending: false, compare: (a, b) => returnOf(a) - returnOf(b) },
} satisfies Record<string, { descending: boolean; compare(a: CostRow, b: CostRow): number }>;

type Column = keyof typeof COLUMNS;

function Return({ cost }: { cost: Cost }): ReactNode {
  const format = useFormat();
  const { staked, edge, unknownEdge } = cost;
  if (staked === 0) return "–";
  return (
    <>
      {format.percent(returnOf(cost), 1)}{" "}
      <span className="block text-muted sm:inline">
        ({unknownEdge > 0 ? "?" : format.percent(1 + edge / staked, 1)})
      </span>
    </>
  );
}

export function CostTable({
  heading,
  rows,
  sortedBy,
}: {
  heading: string;
  rows: readonly CostRow[];
  sortedBy: Column;
}): ReactNode {
  const { where: words } = useWords(storyWords);
  const format = useFormat();
  const [{ column, descending }, setOrder] = useState({
    column: sortedBy,
    descending: COLUMNS[sortedBy].descending,
  });
  const [shown, more] = useFirstOf(
    rows.toSorted((a, b) => COLUMNS[column].compare(a, b) * (descending ? -1 : 1)),
    10,
  );
  const columns = keysOf(COLUMNS);
  const decimals = rows.some(({ staked }) => staked >= 10_000) ? 0 : 2;

  function onSort(index: number): void {
    const chosen = at(columns, index);
    setOrder({ column: chosen, descending: chosen === column ? !descending : COLUMNS[chosen].descending });
  }

  return (
    <div className="stack mb-4 break-inside-avoid gap-2 max-sm:[&_table]:text-xs max-sm:[&_td]:px-1! max-sm:[&_th]:px-1!">
      <Table
        label={heading}
        columns={columns.map((name) => (name === "name" ? heading : words[name]))}
        sorting={{ column: columns.indexOf(column), descending, onSort }}
        rows={shown.map((row) => ({
          cells: [
            <span key="name" className="block min-w-14 wrap-anywhere">
              {row.name}
            </span>,
            format.number(row.bets),
            ...[row.staked, row.net].map((figure) => format.number(figure, decimals, decimals)),
            <Return key="return" cost={row} />,
          ],
        }))}
      />
      {more}
    </div>
  );
}
