import type { ReactNode } from "react";

export interface Row {
  /** The first is the row's heading. */
  readonly cells: readonly ReactNode[];
  /** Highlights the row, with this text as the reason. */
  readonly mark?: string | false | undefined;
}

interface TableProps {
  label: string;
  columns: readonly string[];
  rows: readonly Row[];
  /** Makes each column's heading a button that sorts by it. */
  sorting?: { readonly column: number; readonly descending: boolean; onSort(column: number): void };
}

export function Table({ label, columns, rows, sorting }: TableProps): ReactNode {
  const [order, arrow] = sorting?.descending ? (["descending", "↓"] as const) : (["ascending", "↑"] as const);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table
    <div className="relative overflow-x-auto" tabIndex={0}>
      <table
        aria-label={label}
        className="w-full text-right text-sm *:*:*:px-1.5 *:*:*:py-1.5 *:*:*:first:text-left sm:*:*:*:px-2.5"
      >
        <thead>
          <tr className="align-bottom text-xs text-muted">
            {columns.map((column, index) => (
              <th
                key={column}
                scope="col"
                className="font-medium"
                aria-sort={sorting?.column === index ? order : undefined}
              >
                {sorting ? (
                  <button
                    type="button"
                    className="link min-h-11 [text-align:inherit]"
                    onClick={() => sorting.onSort(index)}
                  >
                    {column} {sorting.column === index && <span aria-hidden="true">{arrow}</span>}
                  </button>
                ) : (
                  column
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells: [heading, ...cells], mark }, index) => (
            <tr
              key={index}
              aria-current={mark ? true : undefined}
              className={`border-t border-line ${mark ? "bg-accent-soft font-semibold" : ""}`}
            >
              <th scope="row" className="font-[weight:inherit]">
                {heading} {mark && <span className="inline-block text-xs text-accent">←&nbsp;{mark}</span>}
              </th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
