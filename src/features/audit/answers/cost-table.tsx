import type { ReactNode } from "react";
import { useState } from "react";
import type { Cost } from "../../../engine/audit/dollars.ts";
import { at } from "../../../engine/lists.ts";
import { useFormat, useWords } from "../../../i18n/language.ts";
import { answerWords } from "../../../i18n/messages/audit-answers.ts";
import { useFirstOf } from "../../../ui/controls/lists.tsx";
import { Table } from "../../../ui/controls/table.tsx";

type Column = "name" | "staked" | "net" | "edge";

export interface CostRow extends Cost {
  readonly name: string;
  /** Its place when the table is sorted by name, where that is not alphabetical. */
  readonly rank?: number;
}

interface CostTableProps {
  heading: string;
  rows: readonly CostRow[];
  sortedBy: Column;
}

function compare(column: Column, a: CostRow, b: CostRow): number {
  if (column === "name") return (a.rank ?? 0) - (b.rank ?? 0) || a.name.localeCompare(b.name);
  // The largest stakes come first, and so do the worst results.
  return column === "staked" ? b.staked - a.staked : a[column] - b[column];
}

export function CostTable({ heading, rows, sortedBy }: CostTableProps): ReactNode {
  const { cost: words } = useWords(answerWords);
  const format = useFormat();
  const [order, setOrder] = useState({ column: sortedBy, reversed: false });
  const sorted = rows.toSorted((a, b) => compare(order.column, a, b) * (order.reversed ? -1 : 1));
  const [shown, more] = useFirstOf(sorted, 20);
  const columns = ["name", "staked", "net", "edge"] as const;
  const decimals = rows.some(({ staked }) => staked >= 1000) ? 0 : 2;
  return (
    <>
      <Table
        label={heading}
        columns={[heading, words.stakedIn, words.netIn, words.edgeIn]}
        sorting={{
          column: columns.indexOf(order.column),
          descending: order.reversed !== (order.column === "staked"),
          onSort: (index) =>
            setOrder({
              column: at(columns, index),
              reversed: columns[index] === order.column && !order.reversed,
            }),
        }}
        rows={shown.map(({ name, staked, net, edge }) => ({
          cells: [
            <span key="name" className="wrap-anywhere">
              {name}
            </span>,
            ...[staked, net, edge].map((figure) => format.number(figure, decimals, decimals)),
          ],
        }))}
      />
      {more}
    </>
  );
}
