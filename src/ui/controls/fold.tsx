import { type ReactNode, useEffect, useRef, useState } from "react";
import { Icon } from "./icon.tsx";

export interface FoldProps {
  title: ReactNode;
  children: ReactNode;
  /** Opens it when this becomes true. The reader may still fold it again. */
  unfold?: boolean;
  /** Keeps the content in the page while folded. Otherwise it costs nothing until opened. */
  eager?: boolean;
  /** Prints its content even while folded. Any other closed fold is left off the paper. */
  printed?: boolean;
  onToggle?(isOpen: boolean): void;
}

export function Fold({
  title,
  children,
  unfold = false,
  eager = false,
  printed = false,
  onToggle,
}: FoldProps): ReactNode {
  const [open, setOpen] = useState(unfold);
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    // A prerendered fold may have been opened already.
    if (unfold || details.current?.open) setOpen(true);
  }, [unfold]);
  return (
    <>
      {printed && !open && (
        <div className="hidden flex-col gap-4 print:flex">
          <div className="break-after-avoid font-medium">{title}</div>
          {children}
        </div>
      )}
      <details
        ref={details}
        open={open}
        onToggle={({ currentTarget }) => {
          setOpen(currentTarget.open);
          onToggle?.(currentTarget.open);
        }}
        className="min-w-0 border-t border-line not-open:print:hidden"
      >
        <summary className="flex min-h-12 list-none items-center justify-between gap-3 py-2 font-medium break-after-avoid [&::-webkit-details-marker]:hidden">
          {title}
          <Icon name="down" className={`text-muted print:hidden ${open ? "rotate-180" : ""}`} />
        </summary>
        {(open || eager) && <div className="stack pb-4">{children}</div>}
      </details>
    </>
  );
}
