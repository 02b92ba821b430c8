import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useRef, useState } from "react";
import { at, range } from "../../engine/lists.ts";
import type { ReplayJob } from "../../engine/replay/job.ts";
import { remembered } from "../../ui/pages/remembered.ts";
import { BetRow, ROW_HEIGHT } from "./bet-row.tsx";

/** Rows are virtualised in groups: laying out 100,000 one by one would block the page. */
const GROUP = 5;

interface RowListProps {
  job: ReplayJob;
  nonces: readonly number[];
}

export function RowList({ job, nonces }: RowListProps): ReactNode {
  const [memory] = useState(() => remembered(`rows of ${JSON.stringify(job)}`, { scrolled: 0 }));
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: Math.ceil(nonces.length / GROUP),
    getScrollElement: () => scroller.current,
    estimateSize: () => GROUP * ROW_HEIGHT,
    overscan: 1,
    initialOffset: memory.scrolled,
    useFlushSync: false,
  });
  const shown = virtualizer
    .getVirtualItems()
    .flatMap(({ index }) => range(index * GROUP, Math.min(nonces.length, (index + 1) * GROUP) - 1));
  return (
    <div
      ref={scroller}
      data-testid="replay-rows"
      className="max-h-96 overflow-y-auto"
      onScroll={({ currentTarget }) => {
        memory.scrolled = currentTarget.scrollTop;
      }}
    >
      <ol className="relative" style={{ height: nonces.length * ROW_HEIGHT }}>
        {shown.map((row) => (
          <li
            key={row}
            aria-posinset={row + 1}
            aria-setsize={nonces.length}
            className="absolute inset-x-0"
            style={{ top: row * ROW_HEIGHT }}
          >
            <BetRow list="rows" job={job} nonce={at(nonces, row)} />
          </li>
        ))}
      </ol>
    </div>
  );
}
