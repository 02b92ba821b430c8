import type { ReactNode } from "react";
import type { ReplayExpectation } from "../../engine/replay/expectation.ts";
import type { Tally } from "../../engine/replay/tally.ts";
import { useFormat, useWords } from "../../i18n/language.ts";
import { replayWords } from "../../i18n/messages/replay-words.ts";
import { Table } from "../../ui/controls/table.tsx";

/** A table with a bar in each row, so that the chart is its own text equivalent. */
export function DistributionChart({ plan, tally }: { plan: ReplayExpectation; tally: Tally }): ReactNode {
  const words = useWords(replayWords);
  const format = useFormat();
  const expected = plan.chances?.map((chance) => chance * tally.scanned);
  const longest = Math.max(...tally.histogram, ...(expected ?? []));
  const along = (count: number): string => `${(100 * count) / longest}%`;

  function nameOf(edge: number, next: number | undefined): string {
    if (plan.discrete) return format.number(edge);
    return next === undefined
      ? words.orMore(format.number(edge))
      : `${format.number(edge)}–${format.number(next)}`;
  }

  const rows = plan.edges.map((edge, bar) => {
    const count = tally.histogram[bar] ?? 0;
    const due = expected?.[bar];
    const observed = (
      <div className="flex items-center gap-2">
        <div className="relative h-4 flex-1 min-[380px]:w-14 sm:w-72">
          <div className="h-full rounded-r bg-accent/70" style={{ width: along(count) }} />
          {due !== undefined && (
            <div className="absolute -inset-y-1 w-0.5 bg-ink" style={{ left: along(due) }} />
          )}
        </div>
        <span style={{ width: `${format.number(longest, 0).length}ch` }}>{format.number(count)}</span>
      </div>
    );
    return {
      cells: [nameOf(edge, plan.edges[bar + 1]), observed, ...(due === undefined ? [] : [format.rough(due)])],
    };
  });

  return (
    <section className="card stack gap-2 min-[380px]:[&_th]:whitespace-nowrap [&_td]:whitespace-nowrap">
      <h2 className="heading">{words.distribution}</h2>
      <p className="note">{expected ? words.howToRead : words.howToReadSlots}</p>
      <Table
        label={words.distribution}
        columns={[words.result, words.observed, ...(expected ? [words.expected] : [])]}
        rows={rows}
      />
    </section>
  );
}
