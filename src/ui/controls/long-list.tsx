import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useRef, useState } from "react";
import { range } from "../../engine/lists.ts";
import { remembered } from "../pages/remembered.ts";

export const ROW_HEIGHT = 52;

/** Rows are virtualised in groups: laying out 100,000 one by one would block the page. */
const GROUP = 5;

interface LongListProps {
  /** Its place is remembered under this. */
  name: string;
  testId: string;
  count: number;
  rowAt(row: number): ReactNode;
}

export function LongList({ name, testId, count, rowAt }: LongListProps): ReactNode {
  const [memory] = useState(() => remembered(`rows of ${name}`, { scrolled: 0 }));
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: Math.ceil(count / GROUP),
    getScrollElement: () => scroller.current,
    estimateSize: () => GROUP * ROW_HEIGHT,
    overscan: 1,
    initialOffset: memory.scrolled,
    useFlushSync: false,
  });
  const shown = virtualizer
    .getVirtualItems()
    .flatMap(({ index }) => range(index * GROUP, Math.min(count, (index + 1) * GROUP) - 1));
  return (
    <div
      ref={scroller}
      data-testid={testId}
      className="max-h-96 overflow-y-auto"
      onScroll={({ currentTarget }) => {
        memory.scrolled = currentTarget.scrollTop;
      }}
    >
      <ol className="relative" style={{ height: count * ROW_HEIGHT }}>
        {shown.map((row) => (
          <li
            key={row}
            aria-posinset={row + 1}
            aria-setsize={count}
            className="absolute inset-x-0"
            style={{ top: row * ROW_HEIGHT }}
          >
            {rowAt(row)}
          </li>
        ))}
      </ol>
    </div>
  );
}
